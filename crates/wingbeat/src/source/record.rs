//! Two macros that keep the source types to a line a field.

/// Declares a struct whose fields all have defaults. As RON or as an object, a field at its default
/// may be left out when reading, and is left out when writing.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        pub struct $name:ident {
            $( $(#[doc = $field_doc:literal])* $field:ident $(as $written:literal)?: $type:ty = $default:expr, )*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "ron", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
        #[non_exhaustive]
        pub struct $name {
            $(
                $(#[doc = $field_doc])*
                $(#[cfg_attr(feature = "ron", serde(rename = $written))])?
                pub $field: $type,
            )*
        }

        impl $name {
            /// With every field at its default.
            pub fn new() -> Self {
                Self { $($field: $default,)* }
            }

            /// Takes each field of `other` that is not at its default.
            #[allow(dead_code, reason = "only some records are merged with a base's")]
            pub(crate) fn overlay(&mut self, other: Self) {
                let default = Self::new();
                $(
                    if other.$field != default.$field {
                        self.$field = other.$field;
                    }
                )*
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

        #[cfg(feature = "object")]
        const _: () = {
            use crate::object::schema::{self, Definitions, Property};
            use crate::object::shape::{Shape, read_record};
            use crate::object::value::{Value, camel};

            const NAMES: &[&str] = &[$([$($written,)? stringify!($field)][0]),*];

            impl Shape for $name {
                fn read(value: &Value) -> Result<Self, crate::Error> {
                    let mut record = Self::new();
                    read_record(value, NAMES, &mut [$(&mut record.$field),*]).map(|()| record)
                }

                fn write(&self) -> Value {
                    let (default, mut entries) = (Self::new(), Vec::new());
                    $(
                        let name = [$($written,)? stringify!($field)][0];
                        if self.$field != default.$field || name == "version" {
                            entries.push((camel(name), self.$field.write()));
                        }
                    )*
                    Value::Map(entries)
                }

                fn schema(definitions: &mut Definitions) -> Value {
                    definitions.named(stringify!($name), |definitions| {
                        let fields = vec![$(Property {
                            name: [$($written,)? stringify!($field)][0],
                            doc: concat!($($field_doc),*),
                            schema: <$type>::schema(definitions),
                            default: Self::new().$field.write(),
                        }),*];
                        schema::record(concat!($($doc),*), fields)
                    })
                }
            }
        };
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
