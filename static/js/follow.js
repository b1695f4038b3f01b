// Keeps a pane at its end as content arrives, unless the reader has scrolled away or would miss a reply's start.

const NEAR_PX = 100;
// What may be taller than the pane, and is read from its top.
const FROM_TOP = "#outbox:empty ~ .welcome, #transcript:has(+ #outbox:empty) > :nth-last-child(1 of :not([data-in-reply], [hidden])).message:not(.mine)";
const MARGIN_PX = 8;

// How far to scroll so that an open card's Confirm, which keeps to the pane's foot, is not all that shows of it.
function toGist(pane) {
  const card = pane.querySelector("#transcript > .proposal[data-status=proposed][data-in-reply]:not(:has(~ .message))");
  const gist = card?.querySelector(".amount, .facts");
  if (!gist) return 0;
  const { top, bottom } = pane.getBoundingClientRect();
  const hidden = gist.getBoundingClientRect().bottom + (card.querySelector(":scope > .actions")?.offsetHeight ?? 0) + MARGIN_PX - bottom;
  return Math.min(hidden, card.getBoundingClientRect().top - top);
}

// Likewise for the first choice of a question. Only the cards above the reply's words give way to it.
function toChoices(pane) {
  const choice = pane.querySelector("#transcript .question:not(.optional) form button");
  const words = choice?.closest(".message")?.querySelector(".bubble");
  if (!words) return 0;
  const { top, bottom } = pane.getBoundingClientRect();
  return Math.min(choice.getBoundingClientRect().bottom + MARGIN_PX - bottom, words.getBoundingClientRect().top - top - MARGIN_PX);
}

export function follow(pane, jumpButton) {
  let following = true;
  let lastTop = 0;
  let fold = null; // a card's form that the reader has opened
  const follows = () => following && !(fold?.open && fold.isConnected);

  const toEnd = () => {
    following = true;
    fold = null;
    const top = pane.querySelector(FROM_TOP)?.getBoundingClientRect().top ?? Infinity;
    const toTop = Math.max(top - pane.getBoundingClientRect().top - MARGIN_PX, toGist(pane), toChoices(pane), 0);
    pane.scrollTop = Math.min(pane.scrollTop + toTop, pane.scrollHeight);
    lastTop = pane.scrollTop; // it is lower than before if something above has folded, and that is not the reader
    if (jumpButton) jumpButton.hidden = true;
  };

  pane.addEventListener("scroll", () => {
    const near = pane.scrollHeight - pane.scrollTop - pane.clientHeight < NEAR_PX;
    // Growth alone also widens the gap, so only scrolling up counts as leaving.
    following = near || (following && pane.scrollTop >= lastTop);
    lastTop = pane.scrollTop;
    if (near && jumpButton) jumpButton.hidden = true;
  });

  pane.addEventListener("toggle", ({ target }) => target.matches(".actions [open]") && (fold = target), { capture: true });

  new MutationObserver((changes) => {
    if (follows()) toEnd();
    else if (jumpButton && changes.some(({ target }) => !target.parentElement?.closest(".actions"))) jumpButton.hidden = false;
  }).observe(pane, { childList: true, subtree: true, characterData: true });
  new ResizeObserver(() => follows() && toEnd()).observe(pane);

  jumpButton?.addEventListener("click", toEnd);
  toEnd();
  return toEnd;
}
