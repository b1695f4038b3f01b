// Tells staff of new work: a count in the title, and a sound and a notification if they want them.

const HIDDEN_POLL_MS = 10000;

export function startAlerts(button, stream) {
  const list = () => document.getElementById("list").dataset;
  const title = document.title;
  let seen = Number(list().workSerial);

  const setOn = (on) => {
    button.setAttribute("aria-pressed", on);
    localStorage.setItem("alerts", on);
  };

  function notice(serial) {
    if (serial <= seen) return;
    seen = serial;
    if (document.hidden) document.title = `● ${title}`;
    if (button.getAttribute("aria-pressed") !== "true") return;
    chime();
    // One tag, so that several tabs show one notification.
    if (!document.hasFocus() && window.Notification?.permission === "granted") {
      new Notification(button.dataset.text, { tag: "deskhand" }).onclick = () => window.focus();
    }
  }

  function update() {
    document.title = Number(list().due) ? `(${list().due}) ${title}` : title;
    notice(Number(list().workSerial));
  }

  button.addEventListener("click", () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    setOn(on);
    if (on) {
      chime();
      window.Notification?.requestPermission();
    }
  });
  stream.addEventListener("htmx:sse:after:message", update);

  // A hidden tab closes its stream, since a browser allows only six to a site.
  setInterval(async () => {
    const response = document.hidden && await fetch(button.dataset.url, { redirect: "manual" }).catch(() => null);
    if (response?.ok) notice((await response.json()).serial);
  }, HIDDEN_POLL_MS);

  setOn(localStorage.getItem("alerts") !== "false");
  update();
}

let audio;

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}
