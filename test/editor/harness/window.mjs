// Mouse and keyboard on the editor's window.

const ATTEMPT_MS = 10_000;
const MAX_ATTEMPTS = 10;

export async function runCommand(page, title) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: title }).waitFor();
  await page.keyboard.press("Enter");
}

export async function openFile(page, name) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(name);
  await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: name.split("/").at(-1) }).waitFor();
  await page.keyboard.press("Enter");
}

/** A squiggle is drawn over the text and takes no events, so the mouse goes to where it is. */
async function centreOf(page, squiggle) {
  const { x, y, width, height } = await page.locator(squiggle).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A lens that appears moves the text from under the mouse, so a gesture may have to be repeated. */
async function repeatUntil(outcome, gesture) {
  for (let attempt = 1; ; attempt++) {
    try {
      await gesture();
      return await outcome.waitFor({ timeout: ATTEMPT_MS });
    } catch (error) {
      if (attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

/** Gives the hover, once it holds TrueHint's explanation. */
export async function hoverOver(page, squiggle) {
  const hover = page.locator(".monaco-hover:visible", { has: page.locator(".markdown-hover strong") });
  await repeatUntil(hover, async () => {
    await page.mouse.move(0, 0);
    await page.mouse.move(...(await centreOf(page, squiggle)), { steps: 5 });
  });
  return hover;
}

/** Opens the light bulb's menu, in which the action with this title must be the one selected. */
export async function chooseAction(page, squiggle, title) {
  await repeatUntil(page.locator(".action-widget .monaco-list-row.focused", { hasText: title }), async () => {
    await page.keyboard.press("Escape");
    await page.mouse.click(...(await centreOf(page, squiggle)));
    await page.locator(".monaco-editor [class*=lightbulb-][class*=fix]").first().waitFor({ timeout: ATTEMPT_MS });
    await page.mouse.move(0, 0);
    await page.keyboard.press("ControlOrMeta+.");
  });
}

/** A group of the refactor preview, or a row within one. */
export function previewRow(page, text) {
  return page.locator(".bulk-edit-panel .monaco-list-row", { hasText: text }).first();
}
