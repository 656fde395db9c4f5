//! The app's parts, and one frame of them.

use super::action::Panel;
use super::clock::{Clock, FrameTimer};
use super::context::Context;
use super::controls::Controls;
use super::credit;
use super::host::{Host, Surroundings};
use super::mode::Mode;
use super::navigator::Navigator;
use super::page::builder::Page;
use super::page::node::Node;
use super::page::root;
use super::profile::Profile;
use super::reply::Change;
use super::run::Run;
use super::save::settings::Setting;
use super::screens::Screen;
use super::screens::menu::Menu;
use super::text::Text;
use super::transition::{self, Arrival};
use crate::audio::Audio;
use crate::deferred::deferred;
use crate::view::{AscentScene, Comfort, Needs, Scene, View, Viewport};
use content::names::Sound;
use stage::{Atlas, DrawList};

/// The content of the menu and of Classic.
pub const FIRST_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/first.pack"));

pub struct App {
    pub navigator: Navigator,
    pub context: Context,
    pub controls: Controls,
    pub view: View,
    pub audio: Audio,
    timer: FrameTimer,
    clock: Clock,
    /// The serial number of the exhibit that the view is showing.
    exhibit: Option<u32>,
    page: Page,
    shown_page: Page,
}

impl App {
    pub fn new(host: Box<dyn Host>, surroundings: Surroundings, viewport: Viewport) -> Self {
        let pack = content::Pack::from_bytes(FIRST_PACK).expect("build.rs baked it");
        let context = Context::new(host, surroundings, viewport.field());
        let mut app = Self {
            navigator: Navigator::new(&context),
            context,
            controls: Controls::default(),
            audio: Audio::new(&pack),
            view: View::new(pack, viewport).expect("build.rs checked it"),
            timer: FrameTimer::default(),
            clock: Clock::default(),
            exhibit: None,
            page: Page::default(),
            shown_page: Page::default(),
        };
        app.follow_state();
        app
    }

    pub fn frame(&mut self, now_ms: f64) {
        let elapsed = self.timer.elapsed(now_ms);
        self.context.notice.count_down(elapsed as f32);
        self.context.full_screen.count_down(elapsed as f32);
        self.view.keep_up(elapsed as f32);
        // Nobody should have to dodge pigs that cannot be drawn yet.
        if self.context.content.holds_up_the_picture() {
            return;
        }
        let speed = match self.navigator.is_live() {
            true => self.run().speed(self.context.profile.setting(Setting::Speed)),
            false => 100,
        };
        let seconds = elapsed * f64::from(speed) / 100.0;
        for _ in 0..self.clock.ticks_in(seconds) {
            self.tick();
        }
        self.follow_state();
        if !self.navigator.is_paused() {
            self.view.advance(seconds as f32, self.navigator.scene());
        }
        self.audio.hear_view(self.view.take_beats());
        let scene = self.navigator.screen.run().scene();
        self.audio.set_music(has_music(&self.navigator).then_some(scene));
    }

    pub fn render(&mut self) -> (&DrawList, &Atlas, [u32; 2]) {
        let between = if self.navigator.is_live() { self.clock.between_ticks() } else { 1.0 };
        let scene = self.navigator.scene();
        self.view.draw(scene, between, self.context.profile.options.debug)
    }

    pub fn changed_page(&mut self) -> Option<Vec<Node>> {
        root::build(&mut self.page, &self.navigator, &self.context, &self.view);
        self.page.nodes_if_changed(&mut self.shown_page)
    }

    pub fn run(&self) -> &Run {
        self.navigator.screen.run()
    }

    /// Brings up to date all that follows from the state. It runs after every event and frame, so
    /// no change needs to announce itself.
    pub(super) fn follow_state(&mut self) {
        let context = &mut self.context;
        follow_settings(&context.profile, &mut self.view, &mut self.audio);
        if let Some(book) = context.content.book().filter(|_| context.may_owe_credit) {
            deferred(|| credit::old_save(book, &mut context.profile.store));
            context.may_owe_credit = false;
        }
        if context.content.is_ready() {
            self.navigator.run_errand(context);
        }
        let exhibit = self.navigator.panels.top().and_then(|top| top.exhibit()).map(|it| it.0);
        if std::mem::replace(&mut self.exhibit, exhibit) != exhibit {
            self.view.begin(self.navigator.scene());
        }
        let run = self.navigator.screen.run();
        self.view.set_needs(Needs {
            ascent: run.ascent().is_some(),
            watching: matches!(run, Run::Watch(_)),
            left_handed: context.profile.is_on(Setting::LeftHanded),
        });
        self.view.restock(self.navigator.scene());
        // The next sky cannot be flown until it has arrived, so the run waits with a retry.
        if run.ascent().is_some() && context.content.has_failed() && self.navigator.is_live() {
            self.navigator.pause(context);
        }
        let waits = self.navigator.waits_for(&context.content) || self.navigator.errand.is_some();
        let wanted = if waits { Mode::Ascent } else { context.mode };
        context.requests.extend(context.content.fetch_if_wanted(wanted));
        if std::mem::take(&mut context.profile.store.set_aside) {
            context.notice.tell(Text::SetAside);
        }
        if let Screen::Playing(playing) = &self.navigator.screen
            && playing.claim.is_lost(context.profile.save())
        {
            self.navigator.requested = Some(Change::GiveWay);
        }
        if let Screen::Menu(menu) = &mut self.navigator.screen {
            let field = Menu::field(context);
            if self.view.layout().field != field {
                menu.backdrop = Run::idle(field);
                self.view.set_field(field);
            }
        }
    }

    fn tick(&mut self) {
        if let Some(arrival) = transition::apply_requested(&mut self.navigator, &mut self.context) {
            self.arrive(arrival);
        }
        self.navigator.count_down();
        // Taken on every screen, so that no press is left over for a later one.
        let intents = self.controls.take(self.navigator.is_paired());
        if let Some(top) = self.navigator.panels.top_mut() {
            top.tick();
            // One that has begun again is first given to the view whole.
            if let Some((_, scene)) = top.exhibit().filter(|it| Some(it.0) == self.exhibit) {
                self.view.observe(Scene::Ascent(scene));
            }
        }
        let (true, Screen::Playing(playing)) =
            (self.navigator.is_live(), &mut self.navigator.screen)
        else {
            return;
        };
        playing.tick(intents, &mut self.context.profile, self.view.layout());
        self.view.observe(playing.run.scene());
        self.audio.hear(playing.run.scene());
        if let (Run::Ascent(run), true) = (&mut playing.run, playing.plan.is_scored()) {
            let scene = AscentScene { book: &run.book, state: &run.state, events: &run.events };
            let (layout, requests) = (self.view.layout(), &mut self.context.requests);
            deferred(|| run.photographer.follow(scene, layout, requests));
            if run.did_mission {
                self.audio.play_tuned(Sound::Best);
            }
        }
        if playing.run.is_over() {
            self.navigator.requested.get_or_insert(Change::End);
        }
        self.navigator.follow_run(&mut self.context);
    }

    fn arrive(&mut self, arrival: Arrival) {
        let run = self.navigator.screen.run();
        self.exhibit = None;
        match arrival {
            Arrival::Started => {
                self.controls.pads.deal_seats();
                self.view.begin(run.scene());
                // Otherwise the menu's dusk would hang over a run that starts paused.
                if self.navigator.is_paused() {
                    self.view.advance(1.0, run.scene());
                }
                self.audio.rewind();
                self.audio.play_tuned(Sound::Start);
            }
            // The view goes on, so that the bird is seen to fall.
            Arrival::Ended { cheers } => {
                if cheers {
                    self.audio.play_fanfare();
                }
                if !run.is_over() {
                    self.audio.play_tuned(Sound::Back);
                }
            }
            Arrival::Returned => self.view.begin(run.scene()),
        }
    }
}

fn has_music(navigator: &Navigator) -> bool {
    match &navigator.screen {
        Screen::Menu(_) => true,
        // The music goes on under the settings, so that its volume can be judged.
        Screen::Playing(_) => !navigator.is_paused() || navigator.panels.has(Panel::Settings),
        Screen::GameOver(ended) => ended.run.is_won(),
    }
}

fn follow_settings(profile: &Profile, view: &mut View, audio: &mut Audio) {
    let share = |setting| f32::from(profile.setting(setting)) / 100.0;
    view.set_comfort(Comfort {
        shake: share(Setting::Shake),
        flash: share(Setting::Flash),
        high_contrast: profile.is_on(Setting::HighContrast),
        still_sky: profile.surroundings.reduced_motion,
    });
    let audible = f32::from(!profile.is_on(Setting::Muted));
    audio.set_volumes(share(Setting::Music) * audible, share(Setting::Effects) * audible);
}
