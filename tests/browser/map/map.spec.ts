import { expect, type Page, test } from "@playwright/test";
import { button, downloaded, expectAccessible, savedCsv } from "../page.ts";

const diagram = (page: Page) => page.getByRole("img", { name: /^Maps / });
const list = (page: Page, side: string) => page.getByRole("textbox", { name: side });
const bees = "./#/map?source=bee,hive,swarm,buzz&target=flock,bird,nest";

test("maps typed lists, shows why, and saves the result", async ({ page }) => {
  await page.goto("./#/map");
  await expect(diagram(page)).toHaveAccessibleName(/pump to battery, pipe to wire/);
  await list(page, "Source").fill("bee\nhive\n\nswarm; buzz,");
  await list(page, "Target").fill("flock, bird, nest");
  await button(page, "Map").click();
  await expect(diagram(page)).toHaveAccessibleName(
    "Maps bee to bird, hive to nest, swarm to flock, buzz to nothing",
  );
  await button(page, /^bee is found at hive bird is found at nest/).click();
  await expect(page.locator(".map-box.chosen text")).toHaveText(["bird", "bee", "nest", "hive"]);

  const matches = await savedCsv(page, "Correspondences: save CSV");
  expect(matches[0]).toMatchObject({ source: "bee", target: "bird", model: "relata" });
  expect(matches[3]?.generated).toContain("chirp");
  expect(await savedCsv(page, "Relations: save CSV")).toContainEqual(
    expect.objectContaining({ relation: "is found at", target_second: "nest", model: "relata" }),
  );
});

test("pins and added partners are in the address, and Back undoes them", async ({ page }) => {
  await page.goto(bees);
  await button(page, "Add chirp as the partner of buzz").click();
  await expect(list(page, "Target")).toHaveValue("flock, bird, nest, chirp");
  await expect(page.getByLabel("Pin buzz")).toBeFocused();
  // The menus list the new word once it has been mapped.
  await expect(page.getByLabel("Pin bee").locator("option").nth(3)).toHaveText(/^flock/);
  await page.getByLabel("Pin bee").selectOption({ index: 3 });
  await expect(diagram(page)).toHaveAccessibleName(/bee to flock/);
  await page.reload();
  await expect(diagram(page)).toHaveAccessibleName(/bee to flock.*buzz to chirp/);
  await page.goBack();
  await expect(diagram(page)).toHaveAccessibleName(/bee to bird.*buzz to chirp/);
  await button(page, "Swap lists").click();
  await expect(diagram(page)).toHaveAccessibleName(/bird to bee.*chirp to buzz/);
  await button(page, "Release all pins").click();
  await expect(page).not.toHaveURL(/pins=/);
});

test("bad input is named and can be mended", async ({ page }) => {
  await page.goto("./#/map?source=bee,hivve,<img src=x>&target=bird,nest");
  await expect(page.getByText("“<img src=x>” is not in the vocabulary")).toBeVisible();
  await button(page, "hive").click();
  await expect(diagram(page)).toHaveAccessibleName(/hive to nest/);
  await list(page, "Target").fill("bird, bird");
  await button(page, "Map").click();
  await expect(page.getByRole("alert")).toHaveText('The target has "bird" twice.');
  await expect(list(page, "Target")).toHaveValue("bird, bird");
  await page.goto("./#/map?v=3");
  await expect(page.getByRole("alert")).toContainText("newer Relata");
});

test("stated facts are read, mended and mapped, and a draft is never lost", async ({ page }) => {
  const facts = (side: string) =>
    page.getByRole("textbox", { name: new RegExp(`^Facts about the ${side}`) });
  await page.goto("./#/map");
  await button(page, "A cross-mapping").click();
  await expect(diagram(page)).toHaveAccessibleName(/dog to cat, cat to mouse/);
  await page.getByRole("slider").fill("0");
  await expect(diagram(page)).toHaveAccessibleName(/cat to cat/);
  await page.getByRole("slider").fill("0.85");

  await facts("familiar").fill("dog chases cat\ncat flees because #1\ncat");
  await facts("system").fill("Zorb hunts Blix");
  await page.reload();
  await button(page, "Map").click();
  await expect(page.getByRole("alert")).toContainText(
    "Line 3 of the source needs a subject and a verb",
  );
  await facts("familiar").fill("dog chases cat\ncat flees because #1");
  await button(page, "Map").click();
  await expect(button(page, /^Blix flees support/)).toBeVisible();
  await button(page, "Mend line 1 of the source").click();
  await expect(facts("familiar")).toHaveValue("dog | chases | cat\ncat flees because #1");

  await page.getByLabel("Pin dog").selectOption({ index: 2 });
  await expect(page.getByLabel("Pin cat").getByRole("option", { name: /^Zorb/ })).toBeDisabled();
  await page.getByRole("link", { name: "Research" }).click();
  await page.getByRole("link", { name: "Map", exact: true }).click();
  await expect(diagram(page)).toHaveAccessibleName("Maps dog to Zorb, cat to Blix");
});

test("one click maps the family lab's two families", async ({ page }) => {
  await page.goto("./#/family?world=3");
  await page.getByRole("link", { name: "Map the families" }).click();
  await expect(button(page, /^Solid dog walked by Solid daughter support/)).toBeVisible();
});

test("the lesson asks before it shows, and gives back what was typed", async ({ page }) => {
  await page.goto("./#/map");
  const facts = page.getByRole("textbox", { name: "Facts about the familiar system" });
  await facts.fill("pump pushes water");
  await button(page, "Take the lesson").click();
  await expect(diagram(page)).toHaveCount(0);
  await button(page, "cat").click();
  await expect(page.getByText("As you predicted, it says “cat”.")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByRole("heading", { name: "2 of 4: By roles" })).toBeVisible();
  await button(page, "Leave the lesson").click();
  await expect(facts).toHaveValue("pump pushes water");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`is accessible in ${colorScheme} at ${width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(bees);
    await button(page, "Correspondences: table").click();
    await expect(page.getByRole("row", { name: /^hive nest/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, "Fortress and tumour").click();
    await expect(diagram(page)).toHaveAccessibleName(/army to rays/);
    const saved = String(await downloaded(page, "Correspondences: save SVG"));
    expect(saved).toContain("background: rgb(255, 255, 255)");
    expect(saved).toContain(">commands<");
    await expectAccessible(page);
  });
}
