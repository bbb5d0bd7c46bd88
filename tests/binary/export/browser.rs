//! Headless Chromium, driven through its WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use base64::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{export, may_use};

/// The keys that have no letter, as WebDriver spells them.
pub const RIGHT: &str = "\u{e014}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const NUMBER_PAD_2: &str = "\u{e01c}";
pub const PAGE_DOWN: &str = "\u{e00f}";
pub const PAGE_UP: &str = "\u{e00e}";
pub const HOME: &str = "\u{e011}";
pub const END: &str = "\u{e010}";

/// A maze of each built-in problem, but for 1293, whose mazes are those of 14442.
pub const MAZES: &str = "classic three-breaks two-keys last-jump two-nights lever-behind about-face \
    sword-aside which-first one-switch";

/// What `export` writes to a file whose name ends in `.html`.
pub fn html(line: &str, stdin: &str) -> Vec<u8> {
    export(line, "out.html", stdin)
}

/// One window. It shows files from disk, and cannot look up any host.
pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    address: String,
    folder: TempDir,
}

/// A driver, and the port on which it listens.
fn start_driver() -> Option<(Child, String)> {
    let mut driver =
        Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
    let port = BufReader::new(driver.stdout.as_mut().unwrap()).lines().find_map(|line| {
        let line = line.unwrap();
        Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
    });
    if port.is_none() {
        driver.wait().unwrap();
    }
    Some((driver, port?))
}

impl Browser {
    /// `None` without `chromedriver`, where that may be missing.
    pub fn start() -> Option<Self> {
        if !may_use("chromedriver") {
            return None;
        }
        // It picks a port that is free for one version of IP, and ends if the other has it taken.
        let (driver, port) = (0..5).find_map(|_| start_driver()).unwrap();
        let config = ureq::config::Config::builder().proxy(None).http_status_as_error(false);
        let mut browser = Self {
            driver,
            agent: config.build().into(),
            address: format!("http://127.0.0.1:{port}/session"),
            folder: tempfile::tempdir().unwrap(),
        };
        let options = json!({
            "goog:chromeOptions": {"args": flags()},
            "goog:loggingPrefs": {"browser": "ALL"},
        });
        let session = browser.post("", &json!({"capabilities": {"alwaysMatch": options}}));
        browser.address += &format!("/{}", session["sessionId"].as_str().unwrap());
        Some(browser)
    }

    fn post(&self, path: &str, body: &Value) -> Value {
        let sent = self.agent.post(format!("{}{path}", self.address)).send(body.to_string());
        let mut response = sent.unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{path} {body}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    /// Sends a command of the DevTools protocol.
    pub fn emulate(&self, command: &str, parameters: &Value) {
        let body = json!({"cmd": format!("Emulation.{command}"), "params": parameters});
        self.post("/goog/cdp/execute", &body);
    }

    pub fn resize(&self, width: u32, height: u32, is_phone: bool) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone});
        self.emulate("setDeviceMetricsOverride", &metrics);
    }

    pub fn open(&self, html: &[u8]) {
        std::fs::write(self.folder.path().join("page.html"), html).unwrap();
        self.follow("");
    }

    /// Follows a link to the open file, with this after its name.
    pub fn follow(&self, fragment: &str) -> &Self {
        let url = format!("file://{}/page.html{fragment}", self.folder.path().display());
        self.post("/url", &json!({"url": url}));
        self
    }

    /// Goes to an empty page.
    pub fn leave(&self) -> &Self {
        self.post("/url", &json!({"url": "about:blank"}));
        self
    }

    /// Presses the browser's own `back`, `forward` or `refresh`.
    pub fn navigate(&self, button: &str) -> &Self {
        self.post(&format!("/{button}"), &json!({}));
        self
    }

    /// The value of an expression in JavaScript.
    pub fn value(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({"script": format!("return {expression}"), "args": []}))
    }

    /// What a reader sees of each element that is displayed.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        let texts = format!("{all}.filter(e => e.checkVisibility()).map(e => e.innerText)");
        serde_json::from_value(self.value(&texts)).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    pub fn press(&self, keys: &str) -> &Self {
        let stroke = |key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let strokes: Vec<Value> = keys.chars().flat_map(stroke).collect();
        self.post(
            "/actions",
            &json!({"actions": [{"type": "key", "id": "k", "actions": strokes}]}),
        );
        self
    }

    /// Clicks in the middle of an element.
    pub fn click(&self, selector: &str) -> &Self {
        let found = self.post("/element", &json!({"using": "css selector", "value": selector}));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/click"), &json!({}));
        self
    }

    /// Drags a finger along the slider, through these shares of its width.
    pub fn drag_slider(&self, shares: &[f64]) -> &Self {
        let bounds = self.value("document.getElementById('slider').getBoundingClientRect()");
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| bounds[name].as_f64().unwrap());
        let reach = |share: &f64| {
            let (x, y) = ((x + share * width) as i64, (y + height / 2.0) as i64);
            json!({"type": "pointerMove", "x": x, "y": y})
        };
        let mut actions: Vec<Value> = shares.iter().map(reach).collect();
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        let finger = json!({"type": "pointer", "id": "finger",
            "parameters": {"pointerType": "touch"}, "actions": actions});
        self.post("/actions", &json!({"actions": [finger]}));
        self
    }

    /// How many pages it prints on paper of this width and height, in centimetres.
    pub fn printed_pages(&self, [width, height]: [f32; 2]) -> usize {
        let pdf = self.post("/print", &json!({"page": {"width": width, "height": height}}));
        let pdf = base64::prelude::BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap();
        String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
    }

    /// No script has failed, and nothing has been fetched or refused.
    #[track_caller]
    pub fn assert_is_quiet(&self) {
        assert_eq!(self.post("/se/log", &json!({"type": "browser"})), json!([]));
        assert_eq!(self.value("performance.getEntriesByType('resource').length"), 0);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.address).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

fn flags() -> Vec<&'static str> {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ];
    // Chromium will not start as root with its sandbox.
    #[cfg(unix)]
    flags.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    flags
}
