// The link to the app: it polls for the screen, and posts taps. There are no WebSockets, as a sleeping phone's die
// without saying so.
/* exported Link */
"use strict";

const POLL_TIMEOUT = 11000; // milliseconds; the app answers within 8 s
const TAP_TIMEOUT = 2500;
const POLL_GAP = 150; // from the start of one poll to the next, which leaves three of a second's ten requests for taps
const RETRY_GAP = 1000;
const FAILURES_WHEN_RECONNECTING = 2; // one is usual on waking
const FAILURES_WHEN_LOST = 8;
const TOO_MANY_REQUESTS = 429;

class Link {
  /**
   * @param {(state: State) => void} onState
   * @param {() => void} onFailure called after each poll that fails
   */
  constructor(onState, onFailure) {
    this.onState = onState;
    this.onFailure = onFailure;
    this.secret = this.storedSecret();
    this.seen = "";
    this.pageVersion = "";
    this.failures = 0; // in a row, since the last screen
    this.lastStatus = 0;
    this.timer = 0;
    /** @type {XMLHttpRequest | null} */
    this.polling = null;
  }

  // Storage may be forbidden, or wiped. The secret then lasts until a reload, and the host can give the seat back.
  storedSecret() {
    try {
      return localStorage.getItem("secret") || "";
    } catch (_) {
      return "";
    }
  }

  /** @param {string} secret */
  keepSecret(secret) {
    this.secret = secret;
    this.seen = "";
    try {
      localStorage.setItem("secret", secret);
    } catch (_) {
      // As above.
    }
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {string | null} body
   * @param {number} timeout
   * @param {(request: XMLHttpRequest) => void} done its status is 0 if there was no answer
   */
  request(method, path, body, timeout, done) {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.timeout = timeout;
    request.setRequestHeader("X-Secret", this.secret);
    request.onload = request.onerror = request.ontimeout = () => done(request);
    request.send(body);
    return request;
  }

  /** Return the name of what is wrong, or "" if nothing is. @returns {Trouble} */
  trouble() {
    if (this.failures < FAILURES_WHEN_RECONNECTING) return "";
    if (this.lastStatus === 404) return "ended";
    if (this.lastStatus === 503 && !this.secret) return "full";
    return this.failures < FAILURES_WHEN_LOST ? "reconnecting" : "lost";
  }

  /** Ask for the screen as it is now, so that the answer comes at once. */
  refresh() {
    this.seen = "";
    this.poll();
  }

  /** Ask for the next screen, and give up on any earlier poll, which may have died while the phone slept. */
  poll() {
    clearTimeout(this.timer);
    if (this.polling) this.polling.abort();
    const began = Date.now();
    const isNew = !this.secret;
    const path = isNew ? "hello?language=" + encodeURIComponent(navigator.language) : "state?seen=" + this.seen;
    this.polling = this.request(isNew ? "POST" : "GET", path, null, POLL_TIMEOUT, (request) => {
      const answered = [200, 204, 401, TOO_MANY_REQUESTS].indexOf(request.status) >= 0;
      const gap = answered ? Math.min(POLL_GAP, began + POLL_GAP - Date.now()) : RETRY_GAP;
      this.timer = setTimeout(() => this.poll(), gap);
      if (!answered) {
        this.noteFailure(request.status);
      } else if (request.status === 401) {
        this.keepSecret(""); // from an earlier party
      } else if (request.status === 200 && isNew) {
        this.keepSecret(JSON.parse(request.responseText).secret);
        this.poll();
      } else if (request.status === 200) {
        this.receive(request);
      }
    });
  }

  /** @param {XMLHttpRequest} request */
  receive(request) {
    const pageVersion = request.getResponseHeader("X-Page") || "";
    if (this.pageVersion && pageVersion !== this.pageVersion) return location.reload(); // the app has been upgraded
    this.pageVersion = pageVersion;
    this.failures = this.lastStatus = 0;
    this.seen = request.getResponseHeader("X-State") || "";
    this.onState(JSON.parse(request.responseText));
  }

  /** @param {number} status */
  noteFailure(status) {
    this.seen = "";
    this.failures += 1;
    // An app that has ended its key says so once, and is silent from then on.
    if (status || this.lastStatus !== 404) this.lastStatus = status;
    this.onFailure();
  }

  /** @param {Tap} tap @param {(answer: "taken" | "refused" | "none") => void} done */
  send(tap, done) {
    this.request("POST", "tap", JSON.stringify(tap), TAP_TIMEOUT, (request) => {
      const status = request.status;
      if (status === TOO_MANY_REQUESTS) setTimeout(() => this.send(tap, done), POLL_GAP);
      else if (status === 204) done("taken");
      else done(status === 0 || status >= 500 ? "none" : "refused");
    });
  }
}
