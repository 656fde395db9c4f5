//! Every name by which the game's code asks for something in `assets/`.
//!
//! The code can only use these values, and the build checks each against the files. It also
//! refuses a rig's parameter or event that is not here, which nothing would ever set.

macro_rules! names {
    ($(#[$doc:meta])* $kind:ident { $($value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($value),* }

        impl $kind {
            /// In the order of the values, so that `value as usize` indexes a list made of them.
            pub fn names() -> impl Iterator<Item = &'static str> {
                concat!($($name, " "),*).split_terminator(' ')
            }

            pub fn name(self) -> &'static str {
                Self::names().nth(self as usize).unwrap_or_default()
            }
        }
    };
}

names! {
    /// As `sheet/id`.
    Sprite {
        CloudBank = "climb/bank",
        Streak = "climb/streak",
        Lantern = "dusk/lantern",
        Badge = "flair/badge",
        Bloom = "flair/bloom",
        Bow = "flair/bow",
        Brackets = "flair/brackets",
        Dawn = "flair/dawn",
        Ember = "flair/ember",
        Hush = "flair/hush",
        Link = "flair/link",
        Numeral0 = "flair/numeral-0",
        Numeral1 = "flair/numeral-1",
        Numeral2 = "flair/numeral-2",
        Numeral3 = "flair/numeral-3",
        Numeral4 = "flair/numeral-4",
        Numeral5 = "flair/numeral-5",
        Numeral6 = "flair/numeral-6",
        Numeral7 = "flair/numeral-7",
        Numeral8 = "flair/numeral-8",
        Numeral9 = "flair/numeral-9",
        NumeralPlus = "flair/numeral-plus",
        Pip = "flair/pip",
        Plume = "flair/plume",
        Ray = "flair/ray",
        Rim = "flair/rim",
        Ripple = "flair/ripple",
        Sight = "flair/sight",
        SmokeRing = "flair/smoke-ring",
        Sun = "flair/sun",
        Thorns = "flair/thorns",
        Confetti0 = "fx/confetti-0",
        Confetti1 = "fx/confetti-1",
        Confetti2 = "fx/confetti-2",
        Confetti3 = "fx/confetti-3",
        Confetti4 = "fx/confetti-4",
        Confetti5 = "fx/confetti-5",
        Digit0 = "fx/digit-0",
        Digit1 = "fx/digit-1",
        Digit2 = "fx/digit-2",
        Digit3 = "fx/digit-3",
        Digit4 = "fx/digit-4",
        Digit5 = "fx/digit-5",
        Digit6 = "fx/digit-6",
        Digit7 = "fx/digit-7",
        Digit8 = "fx/digit-8",
        Digit9 = "fx/digit-9",
        Dot = "fx/dot",
        Feather = "fx/feather",
        Glow = "fx/glow",
        Ink = "fx/ink",
        Mint = "fx/mint",
        Muzzle = "fx/muzzle",
        Plus = "fx/plus",
        Rays = "fx/rays",
        Ring = "fx/ring",
        Shard0 = "fx/shard-0",
        Shard1 = "fx/shard-1",
        Shot = "fx/shot",
        Spark = "fx/spark",
        Star = "fx/star",
        Streamer0 = "fx/streamer-0",
        Streamer1 = "fx/streamer-1",
        Trail = "fx/trail",
        White = "fx/white",
        Fume = "herd/fume",
        Rope = "herd/rope",
        Arrival = "marks/arrival",
        Blast = "marks/blast",
        Bubble = "marks/bubble",
        BulletTail = "marks/bullet-tail",
        Chevron = "marks/chevron",
        Clang = "marks/clang",
        Heart = "marks/heart",
        Puff = "marks/puff",
        RipeRing = "marks/ripe-ring",
        Zzz = "marks/zzz",
        SeatOne = "seats/one",
        SeatTwo = "seats/two",
        Frost = "weather/frost",
        Gust = "weather/gust",
        Lamplight = "weather/lamplight",
        Ribbon = "weather/ribbon",
    }
}

names! {
    /// The sprites in the sheet of any scenery. Only a stormy one has those from `Rain` on.
    Piece {
        Sky = "sky",
        Far = "far",
        Mid = "mid",
        Near = "near",
        Corner = "corner",
        Spinner = "spinner",
        Moon = "moon",
        Cloud0 = "cloud-0",
        Cloud1 = "cloud-1",
        Cloud2 = "cloud-2",
        Cloud3 = "cloud-3",
        Star0 = "star-0",
        Star1 = "star-1",
        Rain = "rain",
        Bolt0 = "bolt-0",
        Bolt1 = "bolt-1",
    }
}

names! {
    /// The sceneries of the menu and of Classic.
    Place {
        Dusk = "dusk",
        Night = "night",
    }
}

names! {
    /// The rigs of the menu and of Classic.
    RigName {
        Bird = "bird",
        Pig = "pig",
    }
}

names! {
    /// A rig's parameters that are numbers.
    Number {
        Attack = "attack",
        LookX = "look.x",
        LookY = "look.y",
        Mood = "mood",
        Phase = "phase",
        Progress = "progress",
        Swell = "swell",
        VelocityX = "velocity.x",
        VelocityY = "velocity.y",
    }
}

names! {
    /// A rig's parameters that are true or false.
    Flag {
        Alarmed = "alarmed",
        Angry = "angry",
        Asleep = "asleep",
        Crowded = "crowded",
        Danger = "danger",
        Diving = "diving",
        Fading = "fading",
        Gloats = "gloats",
        Hurried = "hurried",
        Jetting = "jetting",
        Notices = "notices",
        Recovering = "recovering",
        Reeling = "reeling",
        Ripe = "ripe",
        Soaring = "soaring",
        Staggered = "staggered",
        Striking = "striking",
        Telling = "telling",
        Title = "title",
        Vintage = "vintage",
    }
}

names! {
    /// A rig's parameters that are fired.
    Trigger {
        Bounce = "bounce",
        Cheer = "cheer",
        Clang = "clang",
        Flinch = "flinch",
        Shoot = "shoot",
    }
}

names! {
    /// A rig's forced events and frame events.
    RigEvent {
        Burst = "burst",
        Death = "death",
        Feather = "feather",
        Flap = "flap",
        Gone = "gone",
        Hurt = "hurt",
    }
}

names! {
    /// Bones: the target that a rig's IK aims at, and those that a bird's effects come from.
    Bone {
        Aim = "aim",
        Body = "body",
        Tail = "tail",
    }
}

names! {
    /// Effects in `assets/sounds`.
    Sound {
        Angry = "angry",
        Arrive = "arrive",
        Back = "back",
        Best = "best",
        BossAngry = "boss-angry",
        BossArrive = "boss-arrive",
        BossDown = "boss-down",
        BossHit = "boss-hit",
        BossLand = "boss-land",
        Bounce = "bounce",
        BounceHigh = "bounce-high",
        Burst = "burst",
        Cascade12 = "cascade-12",
        Cascade25 = "cascade-25",
        Cascade6 = "cascade-6",
        Clang = "clang",
        Climb = "climb",
        Death = "death",
        Deflate = "deflate",
        Dive = "dive",
        Doom = "doom",
        DoomWarning = "doom-warning",
        Finale = "finale",
        Flap = "flap",
        Event = "event",
        Flawless = "flawless",
        Gulp = "gulp",
        Heal = "heal",
        Hurt = "hurt",
        Miss = "miss",
        MultiplierDown = "multiplier-down",
        MultiplierUp = "multiplier-up",
        Pew = "pew",
        Ping = "ping",
        Pop = "pop",
        Ripe = "ripe",
        Select = "select",
        Shot = "shot",
        Squeak = "squeak",
        Stagger = "stagger",
        Start = "start",
        Swell = "swell",
        Updraft = "updraft",
        Upgrade = "upgrade",
        Victory = "victory",
    }
}

names! {
    /// Songs in `assets/music`.
    Song {
        Battle = "battle",
        Ending = "ending",
        Menu = "menu",
    }
}
