//! Takes out of a log the lists in which a program gathers the moves of one entry, before it tests
//! each and queues some. They look like a queue of their own.

use std::collections::{HashMap, HashSet};

use super::log::{EventKind, LogEvent};

pub(super) fn without(mut events: Vec<LogEvent>) -> Vec<LogEvent> {
    let first_take = events.iter().find(|event| event.kind != EventKind::Push);
    let Some(queue) = first_take.map(|event| event.container) else { return events };
    let mut spells_of: HashMap<u64, usize> = HashMap::new();
    let (mut lists, mut has_handed_on) = (HashSet::new(), false);
    // Each spell begins as an entry leaves the queue.
    for spell in events.chunk_by(|_, next| next.container != queue || next.kind == EventKind::Push)
    {
        let (own, others): (Vec<&LogEvent>, Vec<&LogEvent>) =
            spell.iter().partition(|event| event.container == queue);
        let containers: HashSet<u64> = others.iter().map(|event| event.container).collect();
        for &container in &containers {
            *spells_of.entry(container).or_default() += 1;
        }
        let gathered: HashSet<&str> = others.iter().map(|event| event.text.as_str()).collect();
        let mut queued = own.iter().filter(|event| event.kind == EventKind::Push);
        if queued.clone().all(|event| gathered.contains(event.text.as_str())) {
            has_handed_on |= queued.next().is_some();
            lists.extend(containers);
        }
    }
    // A list that lasts longer is a frontier, and so is one that never hands anything on.
    if has_handed_on && spells_of.values().all(|&spells| spells == 1) {
        events.retain(|event| !lists.contains(&event.container));
    }
    events
}
