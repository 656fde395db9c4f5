//! The WebGL2 painter: one instanced draw call for each batch of quads.

use super::canvas::{Surfaces, context};
use crate::batch::{Batch, PAGES_A_BATCH};
use crate::{Atlas, DrawList, Quad};
use js_sys::Float32Array;
use std::mem::offset_of;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl, WebglDebugRendererInfo};

/// It looks each quad's sprite up in the table, so no work is done here for a quad.
///
/// A fit of 1 is `Fit::Unscaled`.
///
/// No output is `flat`, though most are the same at every corner: Metal and Direct3D take a flat
/// value from another corner than WebGL does, and browsers make up for it on each draw call.
const VERTEX_SHADER: &str = "#version 300 es
layout(location = 0) in vec4 axes;
layout(location = 1) in vec2 translation;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec2 spriteAndFit;
uniform highp sampler2D table;
uniform int bound[8];
uniform vec2 canvas;
out vec2 texel;
out vec4 limits, tint;
out float page;
vec4 fact(int n) {
  int sprite = int(spriteAndFit.x);
  return texelFetch(table, ivec2(sprite % 64 * 3 + n, sprite / 64), 0);
}
void main() {
  vec4 bounds = fact(0), source = fact(1);
  vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 offset = spriteAndFit.y == 1. ? source.zw * along : mat2(axes.xy, axes.zw) * (bounds.xy + bounds.zw * along);
  vec2 at = (translation + offset) / canvas * 2. - 1.;
  gl_Position = vec4(at.x, -at.y, 0, 1);
  texel = source.xy + source.zw * along;
  limits = vec4(source.xy + .5, source.xy + source.zw - .5);
  tint = vec4(paint.rgb, 1) * paint.a;
  int wanted = int(fact(2).x);
  page = 8.;
  for (int unit = 0; unit < 8; unit++) if (bound[unit] == wanted) page = float(unit);
}";

/// Only a constant may choose among samplers, hence the macro.
const FRAGMENT_SHADER: &str = "#version 300 es
precision highp float;
uniform sampler2D pages[8];
in vec2 texel;
in vec4 limits, tint;
in float page;
out vec4 colour;
#define READ(n) unit == n ? textureLod(pages[n], at / vec2(textureSize(pages[n], 0)), 0.) :
void main() {
  int unit = int(page + .5);
  vec2 at = clamp(texel, limits.xy, limits.zw);
  colour = tint * (READ(0) READ(1) READ(2) READ(3) READ(4) READ(5) READ(6) READ(7) vec4(0));
}";

/// The vertex shader's inputs in order: components, type and offset in a [`Quad`].
const ATTRIBUTES: [(i32, u32, usize); 4] = [
    (4, Gl::FLOAT, offset_of!(Quad, transform.matrix2)),
    (2, Gl::FLOAT, offset_of!(Quad, transform.translation)),
    (4, Gl::UNSIGNED_BYTE, offset_of!(Quad, tint)),
    (2, Gl::UNSIGNED_SHORT, offset_of!(Quad, sprite)),
];

/// The table of sprites is a texture with three texels for each: its bounds, its pixels and its page.
type TableEntry = [[f32; 4]; 3];
const SPRITES_A_ROW: usize = 64;
const TABLE_UNIT: u32 = PAGES_A_BATCH as u32;

/// What the renderer strings of software rasterisers hold, in lower case.
const SOFTWARE: [&str; 5] = ["swiftshader", "llvmpipe", "softpipe", "software", "basic render"];

pub struct WebGl2 {
    gl: Gl,
    canvas_size: Option<web_sys::WebGlUniformLocation>,
    bound_pages: Option<web_sys::WebGlUniformLocation>,
}

impl WebGl2 {
    /// Also sets a restored context up again. `None` if WebGL2 is absent, broken or not wanted.
    pub fn new(canvas: &HtmlCanvasElement, even_in_software: bool) -> Option<Self> {
        let gl: Gl = context(canvas, "webgl2")?.unchecked_into();
        if !even_in_software && is_software(&gl) {
            return None;
        }
        let program = gl.create_program()?;
        for (kind, source) in
            [(Gl::VERTEX_SHADER, VERTEX_SHADER), (Gl::FRAGMENT_SHADER, FRAGMENT_SHADER)]
        {
            let shader = gl.create_shader(kind)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        if gl.get_program_parameter(&program, Gl::LINK_STATUS).is_falsy() {
            return None;
        }
        gl.use_program(Some(&program));
        let units: [i32; PAGES_A_BATCH] = [0, 1, 2, 3, 4, 5, 6, 7];
        gl.uniform1iv_with_i32_array(gl.get_uniform_location(&program, "pages").as_ref(), &units);
        gl.uniform1i(gl.get_uniform_location(&program, "table").as_ref(), TABLE_UNIT as i32);
        gl.active_texture(Gl::TEXTURE0 + TABLE_UNIT);
        gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
        for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
            gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
        }
        gl.active_texture(Gl::TEXTURE0);

        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        for (index, &(size, kind, offset)) in (0..).zip(&ATTRIBUTES) {
            let (stride, unit_range) = (size_of::<Quad>() as i32, kind == Gl::UNSIGNED_BYTE);
            gl.enable_vertex_attrib_array(index);
            gl.vertex_attrib_pointer_with_i32(index, size, kind, unit_range, stride, offset as i32);
            gl.vertex_attrib_divisor(index, 1);
        }
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        let canvas_size = gl.get_uniform_location(&program, "canvas");
        let bound_pages = gl.get_uniform_location(&program, "bound");
        Some(Self { gl, canvas_size, bound_pages })
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    /// Makes a texture of a page.
    pub fn upload(&self, page: &HtmlCanvasElement) -> Result<JsValue, JsValue> {
        let (gl, target) = (&self.gl, Gl::TEXTURE_2D);
        let texture = gl.create_texture();
        gl.bind_texture(target, texture.as_ref());
        gl.tex_parameteri(target, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
        gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        gl.tex_image_2d_with_u32_and_u32_and_html_canvas_element(
            target,
            0,
            Gl::RGBA as i32,
            Gl::RGBA,
            Gl::UNSIGNED_BYTE,
            page,
        )?;
        Ok(texture.map_or(JsValue::NULL, Into::into))
    }

    pub fn delete(&self, texture: &JsValue) {
        self.gl.delete_texture(Some(texture.unchecked_ref()));
    }

    pub fn paint(&self, atlas: &Atlas, surfaces: Surfaces, list: &DrawList, size: [u32; 2]) {
        let gl = &self.gl;
        // A browser may give a very large canvas fewer pixels than were asked for.
        gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());
        gl.uniform2f(self.canvas_size.as_ref(), size[0] as f32, size[1] as f32);
        let mut quads = list.quads();
        while !quads.is_empty() {
            let batch = Batch::first_of(quads, atlas);
            let mut bound = [-1; PAGES_A_BATCH];
            for (unit, &page) in batch.pages().iter().enumerate() {
                bound[unit] = page.into();
                gl.active_texture(Gl::TEXTURE0 + unit as u32);
                gl.bind_texture(Gl::TEXTURE_2D, surfaces(page).map(JsCast::unchecked_ref));
            }
            gl.uniform1iv_with_i32_array(self.bound_pages.as_ref(), &bound);
            let bytes = bytemuck::cast_slice(batch.quads);
            gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytes, Gl::STREAM_DRAW);
            gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, batch.quads.len() as i32);
            quads = &quads[batch.quads.len()..];
        }
    }

    /// Call whenever the atlas has changed.
    pub fn learn_sprites(&self, atlas: &Atlas) -> Result<(), JsValue> {
        let rows = atlas.sprites().len().div_ceil(SPRITES_A_ROW);
        // A sprite with no page keeps these zeros, and so has no size.
        let mut table = vec![TableEntry::default(); rows * SPRITES_A_ROW];
        for (entry, sprite) in table.iter_mut().zip(atlas.sprites()) {
            if let Some(page) = sprite.page {
                *entry = [sprite.bounds, sprite.pixels.map(f32::from), [page.into(); 4]];
            }
        }
        let texels = Float32Array::from(table.as_flattened().as_flattened());
        self.gl.active_texture(Gl::TEXTURE0 + TABLE_UNIT);
        self.gl.pixel_storei(Gl::UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
        let outcome = self
            .gl
            .tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
                Gl::TEXTURE_2D,
                0,
                Gl::RGBA32F as i32,
                3 * SPRITES_A_ROW as i32,
                rows as i32,
                0,
                Gl::RGBA,
                Gl::FLOAT,
                Some(&texels),
            );
        self.gl.active_texture(Gl::TEXTURE0);
        outcome
    }
}

/// `failIfMajorPerformanceCaveat` does not tell.
fn is_software(gl: &Gl) -> bool {
    let name = match gl.get_extension("WEBGL_debug_renderer_info") {
        Ok(Some(_)) => WebglDebugRendererInfo::UNMASKED_RENDERER_WEBGL,
        _ => Gl::RENDERER,
    };
    let renderer = gl.get_parameter(name).ok().filter(JsValue::is_string);
    renderer.is_some_and(|renderer| {
        let renderer = renderer.unchecked_into::<js_sys::JsString>().to_lower_case();
        SOFTWARE.iter().any(|word| renderer.includes(word, 0))
    })
}
