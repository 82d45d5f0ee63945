//! Help: what counts as it, and marking a game that has had it.

use super::{CAUSES, Effect, Help, Verbs, counts};
use crate::words::{self, Lang, say};

/// What an action would cost the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stake {
    pub help: Option<Help>,
    /// A sentence about the work that it would discard.
    pub loss: Option<String>,
}

pub fn help_if(counts: bool, help: Help) -> Stake {
    Stake { help: counts.then_some(help), loss: None }
}

/// Whether help would cost the game its place among those played without any.
pub fn is_record_at_stake<S, A, D>(verbs: &Verbs<S, A, D>, state: &S) -> bool {
    counts((verbs.shell)(state).tag.origin) && !(verbs.standing)(state).helped
}

pub fn mark_help<S, A, D>(verbs: &Verbs<S, A, D>, state: &mut S, help: Help, effects: &mut Vec<Effect>) {
    if is_record_at_stake(verbs, state) {
        (verbs.shell_mut)(state).tag.help = Some(help);
        effects.extend([Effect::Helped, Effect::Save]);
    }
    (verbs.note_help)(state, help);
}

/// Says that this counts as help, and what follows from that.
pub fn help_sentence(help: Option<Help>, lang: Lang) -> String {
    let cause = |help: Help| say(lang, &format!("helped.{}", CAUSES[help as usize].1));
    let first = help.map(|help| words::fill(lang, "helped.counts", &[("cause", &cause(help))]) + " ");
    first.unwrap_or_default() + &say(lang, "helped.apart")
}

pub fn with_help_if(helped: bool, text: String, lang: Lang) -> String {
    if helped { format!("{text} · {}", say(lang, "helped")) } else { text }
}

/// The label of a game's time or score. A narrow bar has no subtitle to say that the game had help, so this says it.
pub fn figure_label(helped: bool, key: &str, lang: Lang) -> String {
    say(lang, if helped { "helped.short" } else { key })
}
