// Drives the replay page in headless Chromium, and leaves screenshots in the working folder.
// Usage: node check.js EXAMPLES, with boardfuzz on the path and playwright-core installed.
"use strict";
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { chromium } = require("playwright-core");

const examples = process.argv[2];
const boardfuzz = (...words) => spawnSync("boardfuzz", words, { encoding: "utf8" }).stdout;
const onPath = (name) => process.env.PATH.split(":").map((folder) => path.join(folder, name)).find(fs.existsSync);

async function main() {
  const hostile = "<img src=x onerror=alert(1)>.c";
  fs.mkdirSync("class", { recursive: true });
  for (const name of ["wrong.c", "wrong.cpp", "right.c"]) fs.copyFileSync(`${examples}/17837/${name}`, `class/${name}`);
  fs.writeFileSync(`class/${hostile}`, '#include <stdio.h>\nint main(void) { puts("</script><img src=x>"); }');
  fs.writeFileSync(`class/${hostile}.txt`, "");
  boardfuzz("hunt", "17837", "class/wrong.c", "--html", "one.html");
  const limited = fs.readFileSync("class/right.c", "utf8").replace("<= 1000", "< 1000");
  fs.writeFileSync("limit.c", limited);
  boardfuzz("hunt", "17837", "limit.c", "--fix", "--fix-time", "5m", "--html", "fix.html");
  boardfuzz("hunt", "17837", "class", "--html", "class.html");
  boardfuzz("hunt", "23288", `${examples}/23288/wrong.cpp`, "--html", "dice.html");
  fs.writeFileSync("long.in", boardfuzz("gen", "17837", "--answer", "1000"));
  boardfuzz("trace", "17837", "long.in", "--html", "long.html");

  const browser = await chromium.launch({ executablePath: onPath("chromium") ?? onPath("google-chrome") });
  const context = await browser.newContext({ viewport: { width: 1000, height: 860 }, offline: true });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  const open = (name) => page.goto(`file://${path.resolve(name)}.html`);
  const shoot = (name) => page.screenshot({ path: `${name}.png`, fullPage: true });
  const moment = () => page.textContent("#moment");

  await open("one");
  const parting = await moment();
  assert.equal(await page.locator(".game").count(), 2);
  assert.ok((await page.locator("td.differs").count()) > 0, "it opens where the games differ");
  await shoot("one");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("td.differs").count(), 0, "one move earlier they are alike");
  await page.keyboard.press("Home");
  assert.equal(await moment(), "start");
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("slider").value > 0);
  await page.click("#parting");
  assert.equal(await moment(), parting);
  await page.click("#copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.textContent("#input"));

  await open("fix");
  const [before, after] = await page.locator("#lines pre").allInnerTexts();
  assert.equal(after, before.replace("< 1000", "<= 1000"));
  assert.match(await page.innerText("#outcome"), /^With that change it passes/);
  await shoot("fix");

  await open("long");
  await page.keyboard.press("End");
  assert.match(await moment(), /^turn 1000, piece/);
  await shoot("long");

  await open("class");
  await page.getByText("1 skipped").click();
  assert.ok((await page.innerText("#skipped pre")).startsWith(`class/${hostile}.txt: saved as text`));
  await page.getByRole("button", { name: hostile }).click();
  assert.equal(await page.textContent("#printed"), "</script><img src=x>\n");
  assert.equal(await page.locator("img").count(), 0);
  await page.getByRole("button", { name: "class/wrong.cpp" }).click();
  assert.match(await moment(), /^turn 1001/);
  await shoot("class");

  await page.emulateMedia({ colorScheme: "dark" });
  await open("dice");
  const values = (game) => page.locator(".game").nth(game).locator(".values b").allTextContents();
  assert.equal(await page.locator(".values .differs").count(), 0, "only the heading differs at first");
  await page.keyboard.press("End");
  const [right, wrong] = [await values(0), await values(1)];
  const unlike = right.filter((value, at) => value !== wrong[at]);
  assert.ok(unlike.length > 0);
  assert.deepEqual(await page.locator(".game").first().locator(".values .differs").allTextContents(), unlike);
  await shoot("dice");

  // No small test has a board this large, so the recording is put into a page by hand.
  const large = fs.readFileSync("dice.html", "utf8").replace(/(type="application\/json">)(.*?)(<\/script>)/s, (_, open, text, close) => {
    const data = JSON.parse(text);
    const tiles = { ...Array(2500).fill(1000000) };
    data.replays[0].parting = 1;
    data.replays[0].recording.games.forEach((game, at) =>
      Object.assign(game, { columns: [50], size: [2500], tiles: [tiles, { 2240: 7654321 + at }], piles: [{}] }),
    );
    return open + JSON.stringify(data) + close;
  });
  fs.writeFileSync("large.html", large);
  await open("large");
  const isLegible = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const isInView = cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isInView && cell.scrollWidth <= width + 4 && parseFloat(getComputedStyle(cell).fontSize) >= 12;
  };
  assert.ok(await page.locator("td", { hasText: "7654321" }).evaluate(isLegible), "it scrolls to the difference");
  await shoot("large");
  await page.setViewportSize({ width: 360, height: 740 });
  for (const name of ["class", "long", "dice", "large", "fix", "one"]) {
    await open(name);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, `${name} fits a phone`);
  }
  await shoot("phone");
  await browser.close();
  console.log("the page works");
}

main();
