import { expect } from "@playwright/test";
import { button, expectAccessible } from "../page.ts";
import { test } from "./helpers.ts";

const file = (text: string) => ({
  name: "items.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});

test("an import asks which column is which, and which way round a row is meant", async ({
  page,
}) => {
  await page.goto("./#/study");
  await button(page, /^Start with your own items/).click();
  const input = page.getByLabel("CSV, TSV or Excel file");
  const items = page.locator(".study-items bdi");
  const dialog = page.getByRole("dialog");
  const unknown = file(
    "Nr;Wort 1;Wort 2;Wort 3;Lösung\n1;sedan;car;robin;bird\n2;hot;cold;up;down\n",
  );

  await input.setInputFiles(unknown);
  await expect(button(dialog, "Import")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("Nothing was imported.");

  await input.setInputFiles(unknown);
  const roles = { "Wort 1": "a", "Wort 2": "b", "Wort 3": "c", Lösung: "answer" };
  for (const [name, role] of Object.entries(roles))
    await dialog.getByLabel(name).selectOption(role);
  await expect(dialog).toContainText("sedan : car :: robin : ___ · answer: bird");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await button(dialog, "Import").click();
  await expect(items).toHaveCount(2);
  await expect(page.getByText("“Lösung” as answer. Not used: “Nr”.")).toBeVisible();

  await input.setInputFiles(file("relation,first,second,answer\nis a type of,robin,,bird\n"));
  await expect(dialog.getByLabel("robin is a type of bird")).toBeChecked();
  await button(dialog, "Import").click();
  await expect(items.last()).toHaveText("robin is a type of ___");
});

test("Analyse asks in the same way", async ({ page }) => {
  await page.goto("./#/analyse");
  const rows = "Person,Eins,Zwei,Drei,Antwort\np1,hand,glove,foot,sock\np2,hand,glove,foot,sock\n";
  await page.locator("input[type=file]").first().setInputFiles(file(rows));
  await button(page, "Say which column is which in items.csv").click();
  const dialog = page.getByRole("dialog");
  const roles = { Eins: "a", Zwei: "b", Drei: "c", Antwort: "response" };
  for (const [name, role] of Object.entries(roles))
    await dialog.getByLabel(name).selectOption(role);
  await button(dialog, "Import").click();
  await expect(page.getByText("“Antwort” as response").first()).toBeVisible();
});
