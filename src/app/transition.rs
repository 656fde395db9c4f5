//! The one place where the screen changes. It is called when a tick begins.

use super::context::Context;
use super::navigator::{LOCK_TICKS, Navigator};
use super::panels::stack::Stack;
use super::reply::Change;
use super::request::Focus;
use super::run::Run;
use super::run::plan::Plan;
use super::screens::Screen;
use super::screens::game_over::GameOver;
use super::screens::menu::Menu;
use super::screens::playing::Playing;
use super::text::Text;

/// What a change came to, for the picture and the sound to follow.
pub enum Arrival {
    Started,
    Ended {
        cheers: bool,
    },
    /// At the menu, or wherever a replay was opened from.
    Returned,
}

pub fn apply_requested(navigator: &mut Navigator, context: &mut Context) -> Option<Arrival> {
    let waits = navigator.waits_for(&context.content);
    let change = navigator.requested.take_if(|_| !waits)?;
    let menu = Screen::Menu(Menu::new(context, true));
    let left = std::mem::replace(&mut navigator.screen, menu);
    let panels = std::mem::take(&mut navigator.panels);
    let behind = navigator.behind_replay.take();
    (navigator.locked_ticks, navigator.errand) = (0, None);
    context.notice.clear();

    let arrival = match (change, left, behind) {
        (Change::Play(plan), left, behind) => {
            let left = match left {
                // A link has cut into it, and the menu will offer to continue.
                Screen::Playing(playing) if playing.claim.is_held(context.profile.save()) => {
                    (Screen::Menu(Menu::new(context, true)), Stack::default())
                }
                Screen::Playing(playing) if behind.is_none() => {
                    (Screen::GameOver(GameOver::after(playing, context)), Stack::default())
                }
                left => behind.unwrap_or((left, panels)),
            };
            if let Plan::Watch { .. } = plan {
                navigator.behind_replay = Some(left);
            }
            start(plan, navigator, context)
        }
        (Change::End, left, Some(behind)) if goes_back(left.run(), &behind) => {
            (navigator.screen, navigator.panels) = behind;
            if let Screen::GameOver(ended) = &navigator.screen {
                (context.mode, navigator.locked_ticks) = (ended.mode(), LOCK_TICKS);
            }
            Arrival::Returned
        }
        (Change::End, Screen::Playing(playing), _) => {
            let ended = GameOver::after(playing, context);
            let arrival = Arrival::Ended { cheers: ended.cheers };
            (navigator.screen, navigator.locked_ticks) = (Screen::GameOver(ended), LOCK_TICKS);
            arrival
        }
        (Change::GiveWay, ..) => {
            context.notice.tell(Text::ContinuedElsewhere);
            Arrival::Returned
        }
        _ => Arrival::Returned,
    };
    if navigator.panels.top().is_none() {
        context.focus(Focus::Stage);
    }
    navigator.expect_echo(context);
    Some(arrival)
}

/// A replay that is closed goes back. One that is watched to its end shows its result, unless it
/// was started from that result.
fn goes_back(replay: &Run, (screen, panels): &(Screen, Stack)) -> bool {
    !replay.is_over() || matches!(screen, Screen::GameOver(_)) && panels.top().is_none()
}

fn start(plan: Plan, navigator: &mut Navigator, context: &mut Context) -> Arrival {
    if plan.rival().is_some() || matches!(plan, Plan::Challenge(_)) {
        context.mode = plan.mode();
    } else {
        context.choose_mode(plan.mode());
        context.forget_link();
    }
    let continues = matches!(plan, Plan::Continue);
    let Some(playing) = Playing::start(plan, context) else {
        context.notice.tell(Text::ContinuedElsewhere);
        return Arrival::Returned;
    };
    navigator.screen = Screen::Playing(playing);
    if continues {
        navigator.pause(context);
    }
    Arrival::Started
}
