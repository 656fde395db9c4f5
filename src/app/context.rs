//! What outlasts every screen and panel. Their pages read it, and their actions change it.

use super::ascent_content::AscentContent;
use super::challenge::Flight;
use super::controls::Device;
use super::full_screen::FullScreen;
use super::host::{Host, Surroundings};
use super::mode::Mode;
use super::notice::Notice;
use super::options::Options;
use super::profile::Profile;
use super::recording::Received;
use super::request::{Focus, Request};
use super::save::settings::Setting;
use super::save::store::Store;
use rules::Field;

pub struct Context {
    pub profile: Profile,
    pub content: AscentContent,
    /// The mode of the run, or the one that the menu would start.
    pub mode: Mode,
    /// Of this visit, by mode.
    pub last_scores: [Option<u32>; 2],
    /// The replay of this visit's last run of Classic.
    pub last_code: Option<String>,
    /// This visit's last scored run of Ascent.
    pub last_flight: Option<Flight>,
    /// The save may show old runs that the journal has not been credited with.
    pub may_owe_credit: bool,
    pub received: Received,
    /// The address holds a replay or a challenge.
    pub came_by_link: bool,

    pub device: Device,
    /// The field that a run of Classic starting now would get.
    pub window_field: Field,
    pub full_screen: FullScreen,
    pub online: bool,

    pub notice: Notice,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(host: Box<dyn Host>, surroundings: Surroundings, window_field: Field) -> Self {
        let received = Received::open(host.as_ref());
        let options = Options::parse(&surroundings.query);
        let profile = Profile { store: Store::open(host), options, surroundings };
        let last_mode = Mode::ALL[usize::from(profile.setting(Setting::Mode))];
        Self {
            content: AscentContent::default(),
            mode: profile.options.mode.unwrap_or(last_mode),
            last_scores: [None; 2],
            last_code: None,
            last_flight: None,
            may_owe_credit: true,
            received,
            came_by_link: false,
            device: Device::usual(profile.surroundings.touch_screen),
            window_field,
            full_screen: FullScreen::default(),
            online: true,
            notice: Notice::default(),
            requests: Vec::new(),
            profile,
        }
    }

    /// The next visit opens on it.
    pub fn choose_mode(&mut self, mode: Mode) {
        self.mode = mode;
        if self.profile.setting(Setting::Mode) != mode as u8 {
            self.profile.choose(Setting::Mode, mode as u32);
        }
    }

    pub fn focus(&mut self, focus: Focus) {
        self.requests.push(Request::Focus(focus));
    }

    pub fn forget_link(&mut self) {
        if std::mem::take(&mut self.came_by_link) {
            self.requests.push(Request::ForgetLink);
        }
    }
}
