//! What one display becomes: a picture, a mesh or a box.

use super::cast::Member;
use super::json::Display;
use super::placement::{Placement, degrees, pair, tidy};
use crate::import::Notes;
use crate::json::{Number, Or};
use crate::sheet::{self, Frame};
use std::collections::HashMap;
use std::f64::consts::TAU;
use wingbeat::source::{Mesh, Picture, Shape};

/// Corners of an ellipse that is turned, which a box cannot otherwise be.
const ELLIPSE_CORNERS: u8 = 32;

/// Where a picture is: in a frame of the atlas, or alone in its file.
pub struct Texture<'a> {
    pub image: String,
    pub frame: Option<&'a Frame>,
}

fn place(picture: &mut Picture, placement: Placement) {
    (picture.pos, picture.scale) = (pair(placement.pos), pair(placement.scale));
    (picture.rot, picture.shear) = (degrees(placement.rot), degrees(placement.shear));
}

pub fn image(display: &Display, texture: &Texture, notes: &mut Notes) -> Picture {
    let shares =
        display.pivot.as_ref().map_or([0.5; 2], |it| [it.x, it.y].map(|it| it.or_else_is(0.0)));
    let mut placement = Placement::of(display.transform.as_ref());
    let mut picture = Picture::new().image(&texture.image);
    if let Some(frame) = texture.frame {
        let pivot = [0, 1].map(|axis| frame.pivot[axis] + (shares[axis] - 0.5) * frame.whole[axis]);
        picture = sheet::picture(&Frame { pivot, ..frame.clone() }, &texture.image);
        placement = placement.after(frame.scale, frame.rotated);
    } else if shares != [0.5; 2] {
        notes.about(&display.name, "with no atlas to give their sizes, these pivots are centred");
    }
    place(&mut picture, placement);
    picture
}

/// The matrix from a mesh's own space to the one that its vertices are written in.
pub fn slot_pose(geometry: &Display) -> [f64; 6] {
    match geometry.slot_pose.first_chunk::<6>().filter(|_| !geometry.weights.is_empty()) {
        Some(matrix) => matrix.map(|number| number.0),
        None => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    }
}

/// `geometry` is the display itself, unless it shares another's.
pub fn mesh(
    display: &Display,
    geometry: &Display,
    texture: &Texture,
    member: &Member,
    notes: &mut Notes,
) -> Result<Picture, String> {
    let (vertices, uvs) = (points(&geometry.vertices), points(&geometry.uvs));
    if vertices.len() != uvs.len() {
        return Err(format!("has {} vertices but {} uvs", vertices.len(), uvs.len()));
    }
    let [a, b, c, d, left, top] = slot_pose(geometry);
    let is_turned = texture.frame.is_some_and(|frame| frame.rotated);
    let corner =
        |index: Number| u16::try_from(index.0 as i64).map_err(|_| "has a damaged triangle");
    let triangle = |&[first, second, third]: &[Number; 3]| {
        Ok((corner(first)?, corner(second)?, corner(third)?))
    };
    let mut mesh = Mesh::new();
    mesh.vertices =
        vertices.iter().map(|[x, y]| pair([a * x + c * y + left, b * x + d * y + top])).collect();
    mesh.uvs =
        uvs.iter().map(|&[u, v]| pair(if is_turned { [1.0 - v, u] } else { [u, v] })).collect();
    mesh.triangles =
        geometry.triangles.as_chunks().0.iter().map(triangle).collect::<Result<_, &str>>()?;
    let mut picture = Picture::new().image(&texture.image);
    picture.region = texture.frame.map(|frame| frame.region().into());
    if geometry.weights.is_empty() {
        place(&mut picture, Placement::of(display.transform.as_ref()));
    } else {
        weigh(&mut mesh, geometry, member, notes).ok_or("has damaged weights")?;
    }
    picture.mesh = Some(mesh);
    Ok(picture)
}

fn weigh(mesh: &mut Mesh, geometry: &Display, member: &Member, notes: &mut Notes) -> Option<()> {
    let mut bones = HashMap::new();
    for [number, matrix @ ..] in geometry.bone_pose.as_chunks::<7>().0 {
        let name = member.name(&member.armature.bone.get(number.0 as usize)?.name);
        if bones.insert(number.0 as usize, name.clone()).is_none() {
            mesh.bind.push((name, matrix.map(|number| number.0 as f32)));
        }
    }
    let mut numbers = geometry.weights.iter().map(|number| number.0);
    for _ in &mesh.vertices {
        let count = numbers.next()? as usize;
        let pull =
            |_| Some((bones.get(&(numbers.next()? as usize))?.clone(), tidy(numbers.next()?)));
        let mut pulls: Vec<(String, f32)> = (0..count).map(pull).collect::<Option<_>>()?;
        let sum: f32 = pulls.iter().map(|(_, weight)| weight).sum();
        if !(0.91..1.09).contains(&sum) {
            (sum > 0.0).then_some(())?;
            notes.about(&geometry.name, "weights that are far from adding up to 1 are scaled, in");
            pulls.iter_mut().for_each(|(_, weight)| *weight /= sum);
        }
        mesh.weights.push(pulls);
    }
    Some(())
}

fn points(numbers: &[Number]) -> Vec<[f64; 2]> {
    numbers.as_chunks().0.iter().map(|[x, y]| [x.0, y.0]).collect()
}

/// In its bone's space. `None` if it has no area.
pub fn outline(display: &Display) -> Option<Shape> {
    let placement = Placement::of(display.transform.as_ref());
    let [across, down] = [display.width, display.height].map(|side| side.or_else_is(0.0) / 2.0);
    let (x, y) = pair(placement.pos);
    let (reach_x, reach_y) =
        pair([(across * placement.scale[0]).abs(), (down * placement.scale[1]).abs()]);
    let is_upright = placement.rot == 0.0 && placement.shear == 0.0;
    let corners = match &*display.sub_type.to_lowercase() {
        "polygon" | "2" => points(&display.vertices),
        _ if reach_x.min(reach_y) == 0.0 => return None,
        "ellipse" | "1" if is_upright => return Some(Shape::Ellipse(x, y, reach_x, reach_y)),
        "ellipse" | "1" => {
            let angles =
                (0..ELLIPSE_CORNERS).map(|at| TAU * f64::from(at) / f64::from(ELLIPSE_CORNERS));
            angles.map(|angle| [across * angle.cos(), down * angle.sin()]).collect()
        }
        _ if is_upright => {
            return Some(Shape::Rect(x - reach_x, y - reach_y, 2.0 * reach_x, 2.0 * reach_y));
        }
        _ => vec![[-across, -down], [across, -down], [across, down], [-across, down]],
    };
    let corners: Vec<_> = corners.into_iter().map(|corner| pair(placement.apply(corner))).collect();
    (corners.len() >= 3).then_some(Shape::Polygon(corners))
}
