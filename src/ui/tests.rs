//! The screens, driven with no window.
