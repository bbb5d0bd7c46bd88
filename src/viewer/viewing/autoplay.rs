//! Autoplay.

use std::time::Duration;

use super::state::{Playback, Viewer};
use crate::story::words::label;
use crate::text::Voice;
use crate::viewer::effect::Effect;

/// Autoplay starts at this many steps a second, or at what ends the search in [`PLAY_SECONDS`].
const SLOW_SPEED: f64 = 2.0;

const PLAY_SECONDS: f64 = 10.0;

/// Beyond these speeds, in steps a second, the keys change it no further.
const LEAST_SPEED: f64 = 0.3;

const MOST_SPEED: f64 = 1e6;

const FRAME: Duration = Duration::from_millis(16);

impl Viewer {
    /// How long autoplay can wait before its next step; `None` while paused.
    pub fn patience(&self) -> Option<Duration> {
        let Playback::Playing { ahead } = self.playback else { return None };
        Some(Duration::from_secs_f64((1.0 - ahead) / self.speed()).max(FRAME))
    }

    /// Lets time pass. Autoplay stops at the failure and at the end.
    pub fn tick(&mut self, elapsed: Duration) {
        let Playback::Playing { ahead } = self.playback else { return };
        let ahead = ahead + elapsed.as_secs_f64() * self.speed();
        let step = self.step();
        let stop = match self.failure_step() {
            Some(failure) if failure > step && self.show.has_rival() => failure,
            _ => self.last_step(),
        };
        self.go_to((step + ahead as usize).min(stop));
        if self.cursor.step < stop {
            self.playback = Playback::Playing { ahead: ahead.fract() };
        }
    }

    /// At the end, playing starts again from the beginning.
    pub(super) fn play_or_pause(&mut self) {
        match self.playback {
            Playback::Playing { .. } => self.playback = Playback::Paused,
            Playback::Paused => {
                self.go_to(if self.step() == self.last_step() { 0 } else { self.step() });
                self.playback = Playback::Playing { ahead: 0.0 };
            }
        }
    }

    pub(super) fn speed_up(&mut self, voice: Voice) -> Effect {
        if self.speed() < MOST_SPEED {
            self.doublings += 1;
        }
        Effect::Notify(label::speed(voice, self.speed()))
    }

    pub(super) fn slow_down(&mut self, voice: Voice) -> Effect {
        if self.speed() > LEAST_SPEED {
            self.doublings -= 1;
        }
        Effect::Notify(label::speed(voice, self.speed()))
    }

    /// In steps a second.
    pub(super) fn speed(&self) -> f64 {
        SLOW_SPEED.max(self.last_step() as f64 / PLAY_SECONDS) * 2_f64.powi(self.doublings)
    }
}
