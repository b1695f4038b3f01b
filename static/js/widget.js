// Puts the chat on a shop's page. The server fills in the colour and the labels.
// What is kept from page to page lives in the shop's own storage, so no third-party cookie is needed.
(() => {
  const shop = SHOP_SETTINGS;
  const script = document.currentScript;
  const site = new URL(".", script.src).href.slice(0, -1);  // with its path, if it is hosted under one
  const desk = new URL(site).origin;
  const storageKey = `deskhand ${site}`;
  const wanted = (script.dataset.language || document.documentElement.lang || navigator.language).toLowerCase();
  const language = Object.keys(shop.labels).find((code) => wanted.startsWith(code)) ?? shop.fallback;
  const label = shop.labels[language];

  const make = (tag, fields, ...children) => {
    const element = Object.assign(document.createElement(tag), fields);
    element.append(...children);
    return element;
  };
  const badge = make("span", { hidden: true });
  const button = make("button", { type: "button", title: label, onclick: () => show(!isOpen, true) }, make("i"), badge);
  const host = make("deskhand-widget");
  const root = host.attachShadow({ mode: "open" });

  // Not a <style>, which the shop's content security policy may forbid.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [hidden] { display: none }
    button, iframe { position: fixed; right: 20px; z-index: 2147483000; border: 0; box-shadow: 0 6px 28px #0004 }
    button { bottom: 20px; width: 56px; height: 56px; border-radius: 50%; background: ${shop.colour}; cursor: pointer }
    i { display: block; width: 22px; height: 16px; margin: auto; border: 2.5px solid #fff; border-radius: 9px 9px 9px 1px }
    span { position: absolute; top: -4px; right: -4px; min-width: 12px; padding: 0 5px; border-radius: 11px;
      background: #b3261e; color: #fff; font: 600 13px/22px system-ui, sans-serif }
    iframe { bottom: 88px; width: 400px; height: min(680px, 100dvh - 108px); border-radius: 16px; background: Canvas }
    @media (max-width: 480px) { iframe { inset: 0; width: 100%; height: 100%; border-radius: 0 } }`);
  root.adoptedStyleSheets = [sheet];
  root.append(button);

  let token = "", state = {}, frame, isOpen = false, wantsFocus = false, count = 0;

  const stored = () => {
    try { return JSON.parse(localStorage.getItem(storageKey)); } catch { return state; }
  };
  const save = (fields) => {
    Object.assign(state, fields);
    try { localStorage.setItem(storageKey, JSON.stringify(state)); } catch { /* it then lasts for this page */ }
  };
  const subjectOf = (jwt) => {
    try { return String(JSON.parse(atob(jwt.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).sub); } catch { return ""; }
  };

  // A POST, so that no token stands in a URL.
  function load(done = "") {
    frame?.remove();
    frame = make("iframe", { title: label, hidden: !isOpen });
    root.append(frame);
    const fields = { origin: location.origin, token, guest_pass: state.pass, link: state.link, browser: state.browser };
    const inputs = Object.entries(fields).map(([name, value]) => make("input", { type: "hidden", name, value: value || "" }));
    const form = make("form", { method: "post", action: `${site}/widget?lang=${language}&done=${done}` }, ...inputs);
    // Written once the empty frame has loaded, or Firefox would replace it with a blank page.
    const submit = () => { frame.contentDocument.body.append(form); form.submit(); };
    if (frame.contentDocument.readyState === "complete") submit();
    else frame.addEventListener("load", submit, { once: true });
  }

  function showUnread() {
    if (isOpen && count !== state.seen && count) save({ seen: count });
    const unread = Math.max(count - (state.seen || 0), 0);
    Object.assign(badge, { hidden: !unread, textContent: unread });
    button.ariaLabel = unread ? `${label} (${unread})` : label;
  }

  function show(open, focus) {
    isOpen = open;
    button.ariaExpanded = open;
    wantsFocus = open && focus;
    if (open && !frame) load();
    else if (wantsFocus) setTimeout(() => frame.contentWindow.postMessage({ focus: true }, desk));
    if (frame) frame.hidden = !open;
    if (!open && focus) button.focus();
    save({ open });
    showUnread();
  }

  function forget(subject, { link, browser, seen, draft } = {}) {
    frame?.remove();
    [frame, count, state] = [undefined, 0, { subject, link, browser, seen, draft }];
  }

  // Whoever comes next, a guest included, sees nothing of a customer who was here before.
  // A guest who signs in keeps the link, and the desk starts afresh if the conversation is someone else's.
  function identify(jwt) {
    token = jwt || "";
    const subject = subjectOf(token);
    state = stored() || {};
    if (state.subject !== subject) forget(subject, state.subject === "" ? state : {});
    isOpen = Boolean(state.open) && innerWidth > 480;
    if (state.link) load();  // even while closed, to count what arrives
    show(isOpen);
  }

  const actions = {
    ready({ link, browser }) {
      save(link === state.link ? {} : { link, browser, seen: 0, draft: "" });
      frame.contentWindow.postMessage({ draft: state.draft, focus: wantsFocus }, desk);
    },
    count(data) { count = data.count; showUnread(); },
    draft({ text }) { save({ draft: text }); },
    reopen({ link = state.link, pass = state.pass, done }) { save({ link, pass }); load(done); },
    restart() { save({ link: "" }); load(); },
    forget() { forget(state.subject); show(true, true); },
    close() { show(false, true); },
  };

  addEventListener("message", ({ origin, source, data }) => {
    if (origin === desk && source === frame?.contentWindow) actions[data.deskhand]?.(data);
  });

  // Someone else has signed in, or this customer out, in another tab. This page's token is no longer theirs.
  const checkSubject = () => {
    if (stored()?.subject === state.subject) return;
    forget(state.subject);
    host.remove();
  };
  addEventListener("storage", ({ key }) => key === storageKey && checkSubject());
  addEventListener("pageshow", ({ persisted }) => persisted && checkSubject());

  const start = (jwt) => { document.body.append(host); identify(jwt); };
  window.Deskhand = { identify: start, open: () => show(true, true), close: () => show(false) };
  if (document.body) start(script.dataset.token);
  else addEventListener("DOMContentLoaded", () => start(script.dataset.token));
})();
