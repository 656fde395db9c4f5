//! Two macros that keep the source types to a line a field.

/// Declares a struct whose fields all have defaults. As RON, a field at its default may be left
/// out when reading, and is left out when writing.
macro_rules! record {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $( $(#[$field_meta:meta])* $field:ident $(as $written:literal)?: $type:ty = $default:expr, )*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "ron", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
        #[non_exhaustive]
        pub struct $name {
            $(
                $(#[$field_meta])*
                $(#[cfg_attr(feature = "ron", serde(rename = $written))])?
                pub $field: $type,
            )*
        }

        impl $name {
            /// With every field at its default.
            pub fn new() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new()
            }
        }

        #[cfg(feature = "ron")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeStruct;
                let default = Self::new();
                let is_written = |name, differs| differs || name == "version";
                let count = 0 $(+ usize::from(is_written(stringify!($field), self.$field != default.$field)))*;
                let mut record = serializer.serialize_struct(stringify!($name), count)?;
                $(
                    let name = [$($written,)? stringify!($field)][0];
                    if is_written(name, self.$field != default.$field) {
                        record.serialize_field(name, &self.$field)?;
                    }
                )*
                record.end()
            }
        }
    };
}

/// Gives a record its chained methods. `field(arguments) = value;` sets a field, and
/// `method: field += Type;` adds a named entry to a map.
macro_rules! builder {
    (
        $name:ident {
            $( $field:ident($($argument:ident: $type:ty),*) = $value:expr; )*
        }
        $( $method:ident: $map:ident += $entry:ty; )*
    ) => {
        impl $name {
            $(
                #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
                #[must_use]
                pub fn $field(mut self, $($argument: $type),*) -> Self {
                    self.$field = $value;
                    self
                }
            )*
            $(
                #[doc = concat!("Adds to [`", stringify!($map), "`](#structfield.", stringify!($map), ").")]
                #[must_use]
                pub fn $method(mut self, name: &str, $method: $entry) -> Self {
                    self.$map.push((name.into(), $method));
                    self
                }
            )*
        }
    };
}

pub(super) use {builder, record};
