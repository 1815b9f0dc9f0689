// Draws each answer as the page's own scripts do, and says what is cut off or covered at each size.
([answers, sizes]) => {
  // These correct a roll or set a move up. No result asks for them.
  const TOOLS = ".revise, .boosts, .extras, [action$='/pin/'], [href*='open=own_move']";
  const fresh = document.body.cloneNode(true);
  const cue = document.getElementById("more-choices");
  let drawn = [];

  function isInSight(one) {
    const { top, bottom, left, right } = one.getBoundingClientRect();
    const isAt = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
    return right <= document.body.offsetWidth && isAt(top + 2) && isAt(bottom - 2);
  }
  const hidden = (some) => [...some].filter((one) => !isInSight(one)).map((one) => one.textContent.trim());

  function measure(name, lookAt, [width, height]) {
    // Both sizes are under the same media queries, so the body can stand in for the window.
    Object.assign(document.body.style, { width: `${width}px`, height: `${height}px` });
    cue.hidden = true;
    document.dispatchEvent(new CustomEvent("forge:refreshed", { detail: { lookAt } }));
    const isBeside = document.querySelector(".screen").dataset.showing === "side";
    const part = document.getElementById(lookAt || "current-roll");
    const card = isBeside ? part : (part.closest(".entry") ?? document.querySelector(".entry:last-child"));
    const choices = [...card.querySelectorAll("button:enabled, .button")].filter(
      (one) => one.checkVisibility() && !one.closest(TOOLS),
    );
    // A roll is read before its first choice is taken, whether it began the chain or came of it.
    const isRoll = !name.includes(">") || card.matches(":has(#current-roll):not(:has(#current-roll .taken))");
    const facts = document.querySelectorAll("#current-roll :is(.result, .mark), #failure-track .boxes");
    return {
      name,
      choices: choices.length,
      facts: isRoll ? hidden(facts) : [],
      hidden: hidden(choices),
      cue: isInSight(cue),
    };
  }

  return answers.map(([name, html, lookAt]) => {
    for (const id of drawn) document.querySelector(id)?.replaceWith(fresh.querySelector(id).cloneNode(true));
    drawn = [...html.matchAll(/hx-swap-oob="(?:morph|merge):(#[^"]+)"/g)].map((found) => found[1]);
    htmx.swap(document.body, html, { swapStyle: "none", swapDelay: 0, settleDelay: 0 });
    return sizes.map((size) => measure(name, lookAt, size));
  });
}
