// What a user does in a browser, by W3C WebDriver. Every step waits for the page to catch up.

import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { expect, vi } from "vitest";

const patience = { timeout: 180_000, interval: 100 };
export const eventually = <T>(step: () => Promise<T>): Promise<T> => vi.waitFor(step, patience);

/** Runs in the page: the visible elements that match a selector, in shadow roots too, by name. */
const visible = `
  const within = (root) => [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches(arguments[0]) && element.getClientRects().length > 0 ? [element] : []),
    ...(element.shadowRoot ? within(element.shadowRoot) : []),
  ]);
  const text = (element) => (element.innerText ?? element.textContent).replace(/\\s+/g, " ").trim();
  const name = (element) => element.getAttribute("aria-label") ?? text(element.labels?.[0] ?? element);
  const found = within(document);`;

/**
 * Runs in the page. It notes uncaught errors, and takes each download in place of the browser,
 * since WebDriver cannot answer WebKit's Save dialog.
 */
const watch = `
  if (window.watched) return;
  window.watched = { errors: [], downloads: [] };
  addEventListener("error", ({ error }) => error && watched.errors.push(String(error)));
  addEventListener("unhandledrejection", ({ reason }) => watched.errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => watched.downloads.push(reader.result);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };`;

export class User {
  constructor(readonly driver: WebDriver) {}

  async open(url: string): Promise<void> {
    await this.driver.get(url);
    await this.driver.executeScript(watch);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.driver.executeScript(watch);
  }

  texts(selector: string): Promise<string[]> {
    return this.driver.executeScript(`${visible} return found.map(text);`, selector);
  }

  names(selector: string): Promise<string[]> {
    return this.driver.executeScript(`${visible} return found.map(name);`, selector);
  }

  sees(text: string | RegExp, selector = "body"): Promise<void> {
    return eventually(async () => expect((await this.texts(selector)).join("\n")).toMatch(text));
  }

  private async find(selector: string, wanted: string | RegExp): Promise<WebElement> {
    const named: [string, WebElement][] = await this.driver.executeScript(
      `${visible} return found.filter((one) => !one.disabled).map((one) => [name(one), one]);`,
      selector,
    );
    const match = named.find(([name]) =>
      typeof wanted === "string" ? name === wanted : wanted.test(name),
    );
    if (match) return match[1];
    throw new Error(`No ${selector} is named ${wanted}: ${named.map(([name]) => name).join("; ")}`);
  }

  /** Tries until a click arrives: the page may shift, or take it for half of a double press. */
  private async click(selector: string, name: string | RegExp): Promise<void> {
    const arrived = () => this.driver.executeScript("return window.clicked;");
    await this.driver.executeScript("window.clicked = false;");
    await eventually(async () => {
      if (await arrived()) return;
      const element = await this.find(selector, name);
      await this.driver.executeScript(
        "arguments[0].addEventListener('click', () => (window.clicked = true), { once: true });",
        element,
      );
      await element.click();
      expect(await arrived(), `a click on ${name}`).toBe(true);
    });
  }

  press(name: string | RegExp): Promise<void> {
    return this.click("button", name);
  }

  follow(name: string | RegExp): Promise<void> {
    return this.click("a", name);
  }

  /** Types over what the field holds. */
  async type(label: string | RegExp, text: string): Promise<WebElement> {
    const field = await eventually(() => this.find("input, textarea", label));
    await this.driver.executeScript("arguments[0].focus(); arguments[0].select();", field);
    await field.sendKeys(text);
    return field;
  }

  /** Enter goes apart: Firefox's driver leaves a page no moment between the keys of one call. */
  async enter(label: string | RegExp, text: string): Promise<void> {
    await (await this.type(label, text)).sendKeys(Key.ENTER);
  }

  async chooseFile(label: string, path: string): Promise<void> {
    await (await eventually(() => this.find("input[type=file]", new RegExp(label)))).sendKeys(path);
  }

  async download(name: string | RegExp): Promise<Buffer> {
    await this.press(name);
    const url: string = await vi.waitUntil(
      () => this.driver.executeScript("return watched.downloads.pop();"),
      patience,
    );
    return Buffer.from(url.slice(url.lastIndexOf(",") + 1), "base64");
  }

  async inFrame(use: () => Promise<void>): Promise<void> {
    await this.driver
      .switchTo()
      .frame(await eventually(() => this.driver.findElement(By.css("iframe"))));
    try {
      await use();
    } finally {
      await this.driver.switchTo().defaultContent();
    }
  }

  /** No script has failed, nothing complains, and the page does not scroll sideways. */
  async expectNoFault(): Promise<void> {
    expect(await this.driver.executeScript("return watched.errors;")).toEqual([]);
    expect(await this.texts("[role=alert]")).toEqual([]);
    await eventually(async () => {
      const overhang = "return document.documentElement.scrollWidth - innerWidth;";
      expect(await this.driver.executeScript(overhang)).toBeLessThan(1);
    });
  }
}
