//! Reads one piece of a rig's object form, by reading a rig that holds nothing else.

use serde_json::{Value, json};
use wingbeat::source::{Forced, Group, Layer, Param, RigSource, State, Transition};

fn rig(object: Value) -> Result<RigSource, String> {
    RigSource::from_json(&object.to_string()).map_err(|error| {
        let message = error.message();
        // Of the way to the mistake, only the field means anything to the caller.
        let (path, cause) = message.split_once(": ").unwrap_or(("", message));
        format!("{}: {cause}", path.rsplit('.').next().unwrap_or_default())
    })
}

pub fn param(fields: &Value) -> Result<Param, String> {
    Ok(rig(json!({"params": {"value": fields}}))?.params[0].1)
}

pub fn layer(fields: &Value) -> Result<Layer, String> {
    Ok(rig(json!({"layers": {"layer": fields}}))?.layers.remove(0).1)
}

pub fn state(fields: &Value) -> Result<State, String> {
    Ok(layer(&json!({"states": {"state": fields}}))?.states.remove(0).1)
}

pub fn group(fields: &Value) -> Result<Group, String> {
    Ok(layer(&json!({"groups": {"group": fields}}))?.groups.remove(0).1)
}

pub fn transition(fields: &Value) -> Result<Transition, String> {
    Ok(layer(&json!({"transitions": [fields]}))?.transitions.remove(0))
}

pub fn forced(fields: &Value) -> Result<Forced, String> {
    Ok(layer(&json!({"forced": [fields]}))?.forced.remove(0))
}
