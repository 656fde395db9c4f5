//! Compiles a state and the motion it plays.

use super::{Compiler, Place};
use crate::rig::data::{self, Sample};
use crate::set::Set;
use crate::source::{Amount, Motion, State};
use crate::transform::sin_cos;
use crate::{Error, limits};

impl Compiler<'_> {
    pub(super) fn state(
        &mut self,
        name: &str,
        state: &State,
        mask: Option<&Set>,
        place: &Place,
    ) -> Result<data::State, Error> {
        let own_clip = Motion::Clip(name.into());
        let motion = state.motion.as_ref().unwrap_or(&own_clip);
        let (axes, samples) = self.motion(motion, mask, &place.field("motion"))?;
        let progress = state
            .progress
            .as_ref()
            .map(|amount| self.amount(amount, &place.field("progress")))
            .transpose()?;

        let clips = || samples.iter().map(|sample| &self.data.clips[sample.clip]);
        let ticks_per_cycle = clips().map(data::Clip::clock_ticks).max().unwrap_or(0);
        let cycles = match clips().next() {
            Some(first) if ticks_per_cycle > 0 && progress.is_none() => first.cycles,
            _ => 1,
        };
        let speed = self.amount(&state.speed, &place.field("speed"))?;
        Ok(data::State {
            name: name.into(),
            samples,
            axes,
            ticks_per_cycle,
            cycles,
            speed,
            progress,
            is_final: state.is_final,
            is_reversible: state.reversible,
            is_directional: matches!(motion, Motion::Directions(..)),
        })
    }

    fn motion(
        &mut self,
        motion: &Motion,
        mask: Option<&Set>,
        place: &Place,
    ) -> Result<([data::Amount; 2], Vec<Sample>), Error> {
        let (params, points): (Vec<&String>, Vec<_>) = match motion {
            Motion::Nothing => return Ok(Default::default()),
            Motion::Clip(clip) => (vec![], vec![([0.0, 0.0], clip)]),
            Motion::Blend1d(x, clips) => {
                (vec![x], clips.iter().map(|(x, clip)| ([*x, 0.0], clip)).collect())
            }
            Motion::Blend2d(x, y, clips) => {
                (vec![x, y], clips.iter().map(|(x, y, clip)| ([*x, *y], clip)).collect())
            }
            Motion::Directions(x, y, clips) => {
                let cause = "give 4 or 8 clips, clockwise from the one that faces right";
                place.item(2).ensure(matches!(clips.len(), 4 | 8), cause)?;
                let point = |index: usize| {
                    let (sin, cos) = sin_cos(360.0 * index as f32 / clips.len() as f32);
                    [cos, sin]
                };
                (vec![x, y], (0..).map(point).zip(clips).collect())
            }
        };
        let mut axes = [data::Amount::default(); 2];
        for (axis, param) in params.iter().enumerate() {
            axes[axis] = data::Amount {
                param: Some(self.steady_param(param, &place.item(axis))?),
                factor: 1.0,
            };
        }
        let list = place.item(params.len());
        list.ensure(!points.is_empty(), "a blend tree needs at least one clip")?;
        list.at_most(points.len(), limits::TREE_CLIPS, "clips in this blend tree")?;
        let mut samples: Vec<Sample> = Vec::new();
        for (item, (point, name)) in points.into_iter().enumerate() {
            let place = list.item(item);
            let is_new = samples.iter().all(|earlier| earlier.point != point);
            place.ensure(is_new, &format!("`{name}` is at the same point as an earlier clip"))?;
            samples.push(Sample {
                point: place.numbers(point)?,
                clip: self.masked_clip(name, mask, &place)?,
            });
        }
        Ok((axes, samples))
    }

    /// Masks are applied here, once, so that they cost nothing when playing.
    fn masked_clip(
        &mut self,
        name: &str,
        mask: Option<&Set>,
        place: &Place,
    ) -> Result<usize, Error> {
        let written = self.clips.find(name, place)?;
        let Some(mask) = mask else { return Ok(written) };
        if let Some((_, known)) = self.masked_clips[written].iter().find(|(cut, _)| cut == mask) {
            return Ok(*known);
        }
        let size = |clip: &data::Clip| {
            let curves = clip.curves.iter().chain(&clip.travel);
            clip.swaps.len() + curves.map(|curve| curve.channels.len()).sum::<usize>()
        };
        let cut = self.clip(written, Some(mask))?;
        let mut index = written;
        if size(&cut) < size(&self.data.clips[written]) {
            index = self.data.clips.len();
            self.data.clips.push(cut);
        }
        self.masked_clips[written].push((mask.clone(), index));
        Ok(index)
    }

    pub(super) fn amount(&self, amount: &Amount, place: &Place) -> Result<data::Amount, Error> {
        let [factor] = place.numbers([amount.factor])?;
        let param = (!amount.param.is_empty())
            .then(|| self.steady_param(&amount.param, place))
            .transpose()?;
        Ok(data::Amount { param, factor })
    }

    fn steady_param(&self, name: &str, place: &Place) -> Result<usize, Error> {
        let index = self.params.find(name, place)?;
        let is_steady = !self.data.params[index].1.is_trigger();
        place.ensure(is_steady, &format!("`{name}` is a trigger, but a number is needed here"))?;
        Ok(index)
    }
}
