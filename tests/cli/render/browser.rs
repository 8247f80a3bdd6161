//! Headless Chromium, driven over its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::tool;

/// Only there to end a test that would hang.
const PATIENCE: Duration = Duration::from_secs(120);

const FLAGS: [&str; 10] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

pub(super) struct Browser {
    child: Child,
    messages: Receiver<Value>,
    /// The tab that commands go to.
    session: Option<Value>,
    calls: u64,
    _profile: TempDir,
}

impl Browser {
    pub(super) fn start() -> Option<Self> {
        let (chromium, profile) = (tool("chromium")?, TempDir::new().unwrap());
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // Chromium reads commands from descriptor 3 and answers on 4.
        let mut child = Command::new("sh")
            .args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh"])
            .arg(chromium)
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, messages) = mpsc::channel();
        let answers = BufReader::new(child.stdout.take().unwrap()).split(0).map_while(Result::ok);
        thread::spawn(move || {
            answers
                .map(|bytes| serde_json::from_slice(&bytes).unwrap())
                .try_for_each(|one| sender.send(one))
        });
        Some(Self { child, messages, session: None, calls: 0, _profile: profile })
    }

    /// Panics if the page throws meanwhile.
    pub(super) fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        self.child.stdin.as_ref().unwrap().write_all(format!("{call}\0").as_bytes()).unwrap();
        loop {
            let message = self.messages.recv_timeout(PATIENCE).expect("Chromium should answer");
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].clone();
            }
        }
    }

    /// Loads `file` in a new tab, with the functions of `probes.js`.
    pub(super) fn open(&mut self, file: &Path, fragment: &str) {
        if self.session.is_some() {
            self.call("Page.close", json!({}));
        }
        self.session = None;
        let url = format!("file://{}{fragment}", file.display());
        let tab =
            self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let mut attached =
            self.call("Target.attachToTarget", json!({"targetId": tab, "flatten": true}));
        self.session = Some(attached["sessionId"].take());
        self.call("Runtime.enable", json!({}));
        self.call("Page.navigate", json!({"url": url}));
        self.wait_for("location.protocol == 'file:' && document.readyState == 'complete'");
        self.eval(include_str!("probes.js"));
    }

    pub(super) fn eval(&mut self, expression: &str) -> Value {
        let mut outcome = self.call(
            "Runtime.evaluate",
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true}),
        );
        assert!(outcome["exceptionDetails"].is_null(), "{expression}: {outcome}");
        outcome["result"]["value"].take()
    }

    /// Changes the size of the window, and waits for the page to be drawn again.
    pub(super) fn resize(&mut self, (width, height): (u32, u32)) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size);
        self.wait_for(&format!("innerWidth == {width} && innerHeight == {height}"));
        self.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    pub(super) fn clipboard(&mut self) -> String {
        self.call(
            "Browser.grantPermissions",
            json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}),
        );
        self.eval("navigator.clipboard.readText()").as_str().unwrap().to_owned()
    }

    pub(super) fn text(&mut self, selector: &str) -> Value {
        self.eval(&format!("document.querySelector('{selector}').textContent"))
    }

    pub(super) fn wait_for(&mut self, condition: &str) {
        let start = Instant::now();
        while self.eval(condition) != true {
            assert!(start.elapsed() < PATIENCE, "never came true: {condition}");
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub(super) fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            let text = if key.len() == 1 { key } else { "" };
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key, "text": text}));
        }
    }

    /// Clicks the middle of an element with the mouse.
    pub(super) fn click(&mut self, selector: &str) {
        let place = self.eval(&format!(
            "{{ const target = document.querySelector('{selector}'); target.scrollIntoView({{block: 'nearest'}});
                const box = target.getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium ends, with its helpers, when its pipe closes, which `wait` does first.
        self.child.wait().ok();
    }
}
