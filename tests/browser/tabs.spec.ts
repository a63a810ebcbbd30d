import { expect, test } from "./support/table.ts";

test("a tab comes back with empty storage and its usual size, and not at all once a test has changed it", async ({
  table,
  tabs,
}) => {
  const first = await tabs.take();
  await first.goto(table.url);
  await first.evaluate(() => localStorage.setItem("left", "behind"));
  await first.setViewportSize({ width: 800, height: 600 });
  await tabs.giveBack([first]);

  const second = await tabs.take();
  expect(second).toBe(first);
  await second.goto(table.url);
  expect(await second.evaluate(() => [localStorage.length, innerWidth])).toEqual([0, 1366]);
  await second.emulateMedia({ colorScheme: "dark" });
  await tabs.giveBack([second]);
  expect(second.isClosed()).toBe(true);
});
