//! Slow work on a thread of its own, so that the screen stays alive.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Dropping it leaves the thread to finish unheard.
pub struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || drop(sender.send(work())));
        Self(receiver)
    }

    /// The result of the work in `slot`, if it comes in time. The slot is then empty.
    pub fn take(slot: &mut Option<Self>, patience: Duration) -> Option<T> {
        match slot.as_ref()?.0.recv_timeout(patience) {
            Ok(result) => {
                *slot = None;
                Some(result)
            }
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => panic!("the work in the background has failed"),
        }
    }
}
