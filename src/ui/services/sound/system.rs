//! The system's default device, on Windows and macOS.

use rodio::{DeviceSinkBuilder, MixerDeviceSink, mixer::Mixer};

/// It plays for as long as it is kept.
pub struct Device(MixerDeviceSink);

impl Device {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn mixer(&self) -> &Mixer {
        self.0.mixer()
    }
}
