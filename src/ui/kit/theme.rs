//! The interface's colours, type and size.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Shadow, Stroke, Style,
    TextStyle, Theme, Vec2, vec2,
};

use crate::view::Rgba8;

const fn opaque(Rgba8([red, green, blue, _]): Rgba8) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = opaque(Rgba8::BACKGROUND);
pub const PANEL: Color32 = opaque(Rgba8::hex(0x1e1b16));
pub const RAISED: Color32 = opaque(Rgba8::hex(0x2b2720));
pub const HOVERED: Color32 = opaque(Rgba8::hex(0x3a342a));
pub const BORDER: Color32 = opaque(Rgba8::hex(0x3b362c));
pub const TEXT: Color32 = opaque(Rgba8::PARCHMENT);
pub const MUTED: Color32 = opaque(Rgba8::hex(0xaaa08a));
pub const FAINT: Color32 = opaque(Rgba8::hex(0x746c5b));
pub const GOLD: Color32 = opaque(Rgba8::GOLD);
pub const GOOD: Color32 = opaque(Rgba8::LEAF);
pub const BAD: Color32 = opaque(Rgba8::hex(0xf08672));

pub const BODY: f32 = 13.5;
pub const SMALL: f32 = 11.5;

/// The layout never has less room than this, in points.
const SMALLEST: Vec2 = vec2(1024.0, 640.0);
/// A window larger than this gets a larger interface.
const ROOMY: Vec2 = vec2(1600.0, 900.0);

impl From<Rgba8> for Color32 {
    fn from(Rgba8([red, green, blue, alpha]): Rgba8) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

/// A panel's background.
pub fn panel(margin: i8) -> Frame {
    Frame::new().fill(PANEL).inner_margin(margin)
}

/// The background of a screen's top bar.
pub fn top_bar() -> Frame {
    panel(0).inner_margin(egui::Margin::symmetric(14, 0))
}

/// The background of something that floats over the board.
pub fn card() -> Frame {
    let shadow =
        Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(130) };
    panel(14).stroke(Stroke::new(1.0, GOLD.gamma_multiply(0.6))).corner_radius(10).shadow(shadow)
}

/// The interface's scale in a window of this size: the one `wanted`, if the layout then has room.
pub fn zoom_factor(window: Vec2, wanted: f32) -> f32 {
    let grown = (window / ROOMY).min_elem().max(1.0);
    (wanted * grown).min((window / SMALLEST).min_elem()).max(0.2)
}

/// Sets the fonts and the style, which take effect from egui's next pass.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(style);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut add = |name: &str, bytes| {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        name.to_owned()
    };
    let icons = add("icons", egui_phosphor::Variant::Fill.font_bytes());
    let sans = add("sans", dejavu::sans::regular());
    let faces = [
        (plain(BODY), sans.clone()),
        (bold(BODY), add("bold", dejavu::sans::bold())),
        (serif(BODY), add("serif", dejavu::serif::bold())),
    ];
    fonts.families.entry(FontFamily::Monospace).or_default().push(sans.clone());
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (font, face) in faces {
        let chain = [face, sans.clone(), icons.clone()].into_iter().chain(fallbacks.clone());
        fonts.families.insert(font.family, chain.collect());
    }
    fonts
}

fn style(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Body, plain(BODY)),
        (TextStyle::Button, plain(BODY)),
        (TextStyle::Small, plain(SMALL)),
        (TextStyle::Heading, serif(22.0)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(11.0, 5.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.icon_width = 19.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.tooltip_width = 330.0;
    style.spacing.menu_margin = 10.into();
    style.spacing.scroll.floating_allocated_width = 7.0;
    style.spacing.scroll.dormant_handle_opacity = 0.4;

    let visuals = &mut style.visuals;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = BACKGROUND;
    visuals.faint_bg_color = RAISED;
    visuals.window_stroke = Stroke::new(1.0, HOVERED);
    visuals.menu_corner_radius = 8.into();
    visuals.weak_text_color = Some(MUTED);
    visuals.selection.bg_fill = Color32::from_rgb(0x6b, 0x52, 0x22);
    visuals.selection.stroke = Stroke::new(1.0, TEXT);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep the window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = GOLD;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, PANEL, BORDER),
        (&mut widgets.inactive, RAISED, BORDER.lerp_to_gamma(FAINT, 0.3)),
        (&mut widgets.hovered, HOVERED, FAINT),
        (&mut widgets.active, HOVERED, GOLD),
        (&mut widgets.open, HOVERED, FAINT),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.2, TEXT);
        widget.corner_radius = 5.into();
        widget.expansion = 0.0;
    }
    widgets.inactive.bg_fill = HOVERED;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_window_or_setting_leaves_the_layout_short_of_room() {
        for window in [SMALLEST / 2.0, SMALLEST, vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)] {
            for wanted in [0.85, 1.0, 1.5] {
                let room = window / zoom_factor(window, wanted) + Vec2::splat(0.01);
                assert!(room.x >= SMALLEST.x && room.y >= SMALLEST.y, "{window} at {wanted}");
            }
        }
        assert_eq!(zoom_factor(vec2(3840.0, 2160.0), 1.0), 2.4);
    }
}
