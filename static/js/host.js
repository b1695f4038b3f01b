// What differs between a page of its own and a page inside the widget's frame.

export const frame = document.getElementById("frame")?.dataset;

// The frame has no cookies, so it says in each request who is asking.
export const frameHeaders = frame
  ? { "Deskhand-Widget": frame.browser, "Deskhand-Token": frame.token, "Deskhand-Language": frame.language }
  : {};
export const requestHeaders = { "HX-Request": "true", ...frameHeaders };

export const tell = (type, fields) => parent.postMessage({ deskhand: type, ...fields }, frame.origin);

// The frame came by a POST from the shop's page, which alone can send it again.
export const loadAgain = () => (frame ? tell("reopen") : location.reload());
