/**
 * Stands in for Dice So Nice, as its documentation describes it. It hides a new message whole while its dice roll, and
 * in a changed one only what matches its selector during the render hook. Dice roll until `landDice`.
 */
export function installDiceSoNice(page) {
  return page.evaluate(() => {
    let selector = ".dice-roll";
    const counts = new Map();
    const flying = new Map();
    const style = document.head.appendChild(document.createElement("style"));
    style.textContent = ".dsn-hide { display: none !important }";

    const animate = (isNew) => (message) => {
      const added = message.rolls.length - (counts.get(message.id) ?? 0);
      counts.set(message.id, message.rolls.length);
      if (added > 0 && message.isContentVisible) flying.set(message.id, { isNew, added, ...Promise.withResolvers() });
    };
    Hooks.on("createChatMessage", animate(true));
    Hooks.on("updateChatMessage", animate(false));
    Hooks.on("renderChatMessageHTML", ({ id }, html) => {
      const { isNew, added } = flying.get(id) ?? {};
      const hidden = isNew ? [html] : added ? [...html.querySelectorAll(selector)].slice(-added) : [];
      for (const element of hidden) element.classList.add("dsn-hide");
    });

    globalThis.facesShown = [];
    globalThis.landDice = () => {
      for (const element of document.querySelectorAll(".dsn-hide")) element.classList.remove("dsn-hide");
      for (const { resolve } of flying.values()) resolve(true);
      flying.clear();
    };
    game.dice3d = {
      setMessageUpdateHideSelector: (chosen) => (selector = chosen),
      waitFor3DAnimationByMessageID: async (id) => flying.get(id)?.promise,
      // The caller sees the dice whoever they are whispered to, unless blind.
      showForRoll: async ({ faces }, _user, _synchronize, _whisper, blind) => blind || window.facesShown.push(...faces),
    };
    Hooks.callAll("diceSoNiceInit", game.dice3d);
  });
}

export function landDice(page) {
  return page.evaluate(() => globalThis.landDice());
}
