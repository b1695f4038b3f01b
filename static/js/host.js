// What differs between a page of its own and a page inside the widget's frame.

export const frame = document.getElementById("frame")?.dataset;

// The frame has no cookies, so it says in each request who is asking.
export const frameHeaders = frame
  ? { "Deskhand-Widget": frame.browser, "Deskhand-Token": frame.token, "Deskhand-Language": frame.language }
  : {};
export const requestHeaders = { "HX-Request": "true", ...frameHeaders };

export const tell = (type, fields) => parent.postMessage({ deskhand: type, ...fields }, frame.origin);

let sends = Promise.resolve();
let admitted; // where to go on, once a message has proved an order

export const sendInOrder = (send) => (sends = sends.then(send));

// It waits for the messages on their way, since the answer to one may bring a pass.
export async function loadAgain() {
  for (let awaited; awaited !== sends; ) await (awaited = sends);
  // The frame came by a POST from the shop's page, which alone can send it again.
  if (frame) tell("reopen", admitted);
  else if (admitted) location.assign(admitted.url);
  else location.reload();
}

// Messages that are still to go carry the pass, and follow to the conversation that it is for.
export function takePass({ headers }, form) {
  const url = headers.get("HX-Redirect");
  const given = url ? { url, link: url.match(/\/c\/(\w+)\?/)?.[1] } : JSON.parse(headers.get("HX-Trigger"))?.reopen;
  if (!given?.link) return;
  admitted = given;
  if (frame) requestHeaders["Deskhand-Token"] = given.pass;
  form.action = form.action.replace(/\w+(?=\/messages$)/, given.link);
  loadAgain();
}
