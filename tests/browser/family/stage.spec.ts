import { expect, type Page, test } from "@playwright/test";
import { button, expectAccessible } from "../page.ts";

const epoch = (page: Page) => page.locator(".family-epoch strong");
const projectors = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
] as const;

/** Nothing scrolls, every chart is whole, and chart text is at least this share of the height. */
async function expectFit(page: Page, width: number, height: number, share: number): Promise<void> {
  await page.setViewportSize({ width, height });
  const faults = () =>
    page.evaluate((least) => {
      const boxes = document.querySelectorAll("html, .family-stage :is(.card, .scroll)");
      const charts = document.querySelectorAll<SVGSVGElement>(".family-stage svg");
      return {
        scrolling: [...boxes]
          .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
          .map((box) => box.className || box.tagName),
        cutOrSmall: [...charts]
          .filter(
            (svg) =>
              svg.getBoundingClientRect().bottom > innerHeight ||
              12 * (svg.getScreenCTM()?.a ?? 0) < least,
          )
          .map((svg) => svg.ariaLabel),
        drawn: charts.length > 0,
      };
    }, share * height);
  await expect.poll(faults).toEqual({ scrolling: [], cutOrSmall: [], drawn: true });
}

test("the tour starts fresh, fits a projector at each stop, and gives the world back", async ({
  page,
}) => {
  await page.goto("./#/family?speed=fast&results=1&epoch=10000&subject=Stripe+son");
  await page.getByRole("region", { name: "Paired tests" }).waitFor();
  await button(page, "Take the tour").click();
  const tour = page.getByRole("region", { name: "Tour" });
  for (const [from, says, explanation, then] of [
    ["0", "Stripe son", "by association", "Next"],
    ["550", "Solid daughter", "along for the ride", "Next"],
    ["0", "Solid son", "The inference fails", "Finish"],
  ] as const) {
    await expect(tour).toBeFocused();
    await expect(epoch(page)).toHaveText(from);
    await button(page, "Solid daughter").click();
    await expect(tour.getByRole("status")).toBeEmpty();
    await page.keyboard.press("PageDown");
    await expect(tour.getByRole("status")).toContainText(`it says ${says}.`, { timeout: 90_000 });
    await expect(tour.getByRole("status")).toContainText(explanation);
    for (const [width, height] of projectors) await expectFit(page, width, height, 1 / 60);
    await button(page, then).click();
  }
  await expect(button(page, "Take the tour")).toBeFocused();
  await expect(page.getByRole("region", { name: "Ten runs" })).toBeVisible();
  await expect(page.getByLabel("World").locator(":checked")).toHaveText("3. The son as owner");
  await expect(page.getByLabel("Ask about").locator(":checked")).toHaveText("Stripe son");
});

test("the chosen charts fit from 1024 × 768 to 4K, and a clicker moves through training", async ({
  page,
}) => {
  await page.goto("./#/family?world=7&epochs=1000&speed=fast");
  await button(page, "Present").click();
  await button(page, "Clusters").click();
  await button(page, "Families").click();
  for (const [key, reached] of [
    ["PageDown", "10"],
    ["ArrowRight", "50"],
    ["PageDown", "200"],
    ["PageUp", "50"],
  ] as const) {
    await page.keyboard.press(key, { delay: 150 });
    await expect(epoch(page)).toHaveText(reached);
  }
  await page.reload();
  await expect(page.getByRole("figure")).toHaveText([/^Rival answers/, /^Who is like whom/]);
  for (const [width, height] of [...projectors, [3840, 2160] as const]) {
    await expectFit(page, width, height, 1 / 60);
  }
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const name of ["Families", "Network", "Map", "Error"]) await button(page, name).click();
  await expectFit(page, 1024, 768, 0);
  await button(page, "Run ten").click();
  await page.getByRole("region", { name: "Paired tests" }).waitFor();
  for (const [width, height] of projectors) await expectFit(page, width, height, 1 / 60);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Present")).toBeFocused();
});
