//! Chooses a graphics back end that works.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy::{
    render::{
        renderer::initialize_renderer,
        settings::{Backends, WgpuSettings},
    },
    tasks::block_on,
};

/// Only Windows has two back ends. One can offer an adapter and then fail to make a device.
pub(super) fn working_settings() -> WgpuSettings {
    let usual = WgpuSettings::default();
    if !cfg!(windows) || Backends::from_env().is_some() {
        return usual;
    }
    // Bevy tells of a failure only by panicking.
    let works = |&backends: &Backends| {
        catch_unwind(AssertUnwindSafe(|| block_on(initialize_renderer(backends, None, &usual))))
            .is_ok()
    };
    let working = [Backends::all(), Backends::VULKAN, Backends::DX12].into_iter().find(works);
    WgpuSettings { backends: working.or(usual.backends), ..usual }
}
