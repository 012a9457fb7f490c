//! The system's default device, on Windows and macOS.

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

#[derive(Default)]
pub struct Device(Option<MixerDeviceSink>);

impl Device {
    pub fn play(&mut self, sound: SamplesBuffer) {
        if self.0.is_none() {
            self.0 = DeviceSinkBuilder::open_default_sink().ok();
        }
        if let Some(sink) = &mut self.0 {
            sink.log_on_drop(false);
            sink.mixer().add(sound);
        }
    }
}
