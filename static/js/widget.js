// Puts the chat on a shop's page. The server fills in the colour, the labels and the place.
// What is kept from page to page lives in the shop's own storage, so no third-party cookie is needed.
(() => {
  const shop = SHOP_SETTINGS;
  const script = document.currentScript;
  const site = new URL(".", script.src).href.slice(0, -1);  // with its path, if it is hosted under one
  const desk = new URL(site).origin;
  const mainKey = `deskhand ${site}`;
  const waitingKey = `${mainKey} guest`;
  const wanted = (script.dataset.language || document.documentElement.lang || navigator.language).toLowerCase();
  const language = Object.keys(shop.labels).find((code) => wanted.startsWith(code)) ?? shop.fallback;
  const label = shop.labels[language];
  const option = (name) => script.dataset[name] || shop[name];
  const pixels = (name) => { const given = parseInt(option(name)); return given >= 0 ? given : shop[name]; };
  const side = option("side") === "left" ? "left" : "right";
  const hasLauncher = option("launcher") !== "hidden";
  const isNarrow = matchMedia("(max-width: 480px)");

  const make = (tag, fields, ...children) => {
    const element = Object.assign(document.createElement(tag), fields);
    element.append(...children);
    return element;
  };
  const badge = make("span", { hidden: true });
  const button = make("button", { type: "button", onclick: () => show(!isOpen, true) }, make("i"), badge);
  const host = make("deskhand-widget");
  const root = host.attachShadow({ mode: "open" });

  // Not a <style>, which the shop's content security policy may forbid.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { --x: min(${pixels("offsetX")}px, 100vw - 64px); --y: min(${pixels("offsetY")}px, 100dvh - 64px);
      --foot: max(8px, min(var(--y) + ${hasLauncher ? 68 : 0}px, 100dvh - 420px)); --height: min(680px, 100dvh - var(--foot) - 20px);
      --edge: min(var(--x), 100vw - 408px) }
    [hidden] { display: none }
    button, iframe { position: fixed; z-index: 2147483000; border: 0; box-shadow: 0 6px 28px #0004 }
    button { ${side}: var(--x); bottom: var(--y); width: 56px; height: 56px; border-radius: 50%; background: ${shop.colour}; cursor: pointer }
    i { display: block; width: 22px; height: 16px; margin: auto; border: 2.5px solid #fff; border-radius: 9px 9px 9px 1px }
    span { position: absolute; top: -4px; right: -4px; min-width: 12px; padding: 0 5px; border-radius: 11px;
      background: #b3261e; color: #fff; font: 600 13px/22px system-ui, sans-serif }
    iframe { ${side}: var(--edge); bottom: var(--foot); width: 400px; height: var(--height); border-radius: 16px; background: Canvas }
    .above, .closes { z-index: 2147483001 }
    .closes { width: 44px; height: 44px; padding: 0; box-shadow: none; color: #fff; font: 26px/1 system-ui, sans-serif;
      ${side}: calc(var(--edge) + ${side === "left" ? 348 : 8}px); bottom: calc(var(--foot) + var(--height) - 52px) }
    .closes::before { content: "\\d7" }
    .closes > * { display: none }
    @media (max-width: 480px) {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0 }
      .closes { inset: 6px 8px auto auto }
    }`);
  root.adoptedStyleSheets = [sheet];
  root.append(button);

  let token, key = mainKey, state = {}, setAside, opener, frame, isReady = false, isOpen = false, wantsFocus = false, count = 0;

  // Where storage is denied, what is kept lasts for this page.
  const stored = (name) => {
    try { return JSON.parse(localStorage.getItem(name)); } catch { return name === key ? state : null; }
  };
  const save = (fields) => {
    Object.assign(state, fields);
    try { localStorage.setItem(key, JSON.stringify(state)); } catch { /* denied */ }
  };
  const subjectOf = (jwt) => {
    try { return String(JSON.parse(atob(jwt.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).sub); } catch { return ""; }
  };

  // A POST, so that no token stands in a URL.
  function load(done = "") {
    unload();
    frame = make("iframe", { title: label, hidden: !isOpen });
    root.append(frame);
    const fields = { origin: location.origin, token, guest_pass: state.pass, link: state.link, browser: state.browser };
    const inputs = Object.entries(fields).map(([name, value]) => make("input", { type: "hidden", name, value: value || "" }));
    const form = make("form", { method: "post", action: `${site}/widget?lang=${language}&done=${done}` }, ...inputs);
    // Written once the empty frame has loaded, or Firefox would replace it with a blank page.
    const submit = () => { frame.contentDocument.body.append(form); form.submit(); };
    if (frame.contentDocument.readyState === "complete") submit();
    else frame.addEventListener("load", submit, { once: true });
    draw();
  }

  function unload() {
    frame?.remove();
    [frame, isReady] = [undefined, false];
  }

  function draw() {
    if (isOpen && count !== state.seen && count) save({ seen: count });
    const unread = Math.max(count - (state.seen || 0), 0);
    Object.assign(badge, { hidden: !unread, textContent: unread });
    for (const each of document.querySelectorAll("[data-deskhand-open]")) each.dataset.unread = unread;
    // Until the chat is ready the frame may hold an error, even the browser's own, which has no way to close.
    const closes = isOpen && !isReady && (isNarrow.matches || !hasLauncher);
    const title = closes ? shop.closeLabels[language] : label;
    Object.assign(button, { title, className: closes ? "closes" : isOpen && !isReady ? "above" : "", hidden: !hasLauncher && !closes });
    Object.assign(button, { ariaExpanded: isOpen, ariaLabel: unread ? `${title} (${unread})` : title });
  }

  function show(open, focus) {
    if (open && !isOpen) opener = document.activeElement;
    if (!open && isOpen && !isReady) unload();  // so that opening it tries again
    isOpen = open;
    wantsFocus = open && focus;
    if (open && !frame) load();
    else if (wantsFocus) setTimeout(() => frame?.contentWindow.postMessage({ focus: true }, desk));
    if (frame) frame.hidden = !open;
    save({ open });
    draw();
    if (!open && focus) (hasLauncher ? button : opener)?.focus();
  }

  function forget(subject) {
    unload();
    [count, state] = [0, { subject, late: state.late }];
  }

  // Whoever comes next, a guest included, sees nothing of a customer who was here before.
  // A site that names its customer after the page has loaded starts each page with nobody. That is no sign-out:
  // the customer's chat stays stored and out of sight, and whoever uses the page meanwhile is a guest.
  function identify(jwt, isAtLoad) {
    jwt ||= "";
    const subject = subjectOf(jwt), last = stored(mainKey) ?? {};
    const waits = isAtLoad && !subject && last.late;
    if (jwt === token && host.isConnected && key === mainKey) return;
    const staysOpen = isOpen && [subject, ""].includes(state.subject);
    const guest = last.subject === "" ? last : stored(waitingKey);
    const own = [last, setAside].find((each) => each?.subject === subject);
    if (last.subject && !subject) setAside = last;  // in memory only, should this page name them after all

    forget(subject);
    [token, key] = [jwt, waits ? waitingKey : mainKey];
    if (!subject) state = guest ?? { subject };
    else if (own && !guest?.seen) state = own;
    // A guest who signs in keeps the link, and the desk starts afresh if the conversation is someone else's.
    else if (guest) state = { subject, link: guest.link, browser: guest.browser, seen: guest.seen, draft: guest.draft };
    state.late = Boolean(subject) && !script.dataset.token;
    if (!waits) try { localStorage.removeItem(waitingKey); } catch { /* denied */ }

    if (!host.isConnected) document.body.append(host);
    isOpen = staysOpen || (Boolean(state.open) && !isNarrow.matches);
    if (state.link) load();  // even while closed, to count what arrives
    show(isOpen);
  }

  const actions = {
    ready({ link, browser }) {
      isReady = true;
      save(link === state.link ? {} : { link, browser, seen: 0, draft: "" });
      frame.contentWindow.postMessage({ draft: state.draft, focus: wantsFocus }, desk);
    },
    count(data) { count = data.count; draw(); },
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
    if (stored(key)?.subject === state.subject) return;
    forget(state.subject);
    [isOpen, setAside] = [false, undefined];
    host.remove();
  };
  addEventListener("storage", (event) => event.key === key && checkSubject());
  addEventListener("pageshow", ({ persisted }) => persisted && checkSubject());
  isNarrow.addEventListener("change", draw);

  // The script may run before there is a body. What is asked for until then is done in order.
  const early = [];
  const whenReady = (work) => (early.length || !document.body ? void early.push(work) : work());
  addEventListener("DOMContentLoaded", () => early.splice(0).forEach((work) => work()));

  // A page that has dropped the widget saves nothing more, or it would overwrite the next customer's chat.
  const showing = (open) => () => whenReady(() => void (host.isConnected && show(open, open)));
  window.Deskhand = { identify: (jwt) => whenReady(() => identify(jwt)), open: showing(true), close: showing(false) };
  document.addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-deskhand-open]")) return;
    event.preventDefault();
    showing(true)();
  });
  whenReady(() => identify(script.dataset.token, true));
})();
