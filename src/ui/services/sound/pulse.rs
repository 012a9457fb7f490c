//! A PulseAudio or PipeWire server, on Linux.

use bevy::tasks::block_on;
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream, protocol};
use rodio::mixer::{Mixer, mixer};

use super::synth::{MONO, RATE};

/// In seconds. A buffer of 0.05 crackles.
const BUFFER: f32 = 0.15;

/// It plays for as long as it is kept.
pub struct Device {
    mixer: Mixer,
    _stream: PlaybackStream,
}

impl Device {
    pub fn open() -> Option<Self> {
        let client = Client::from_env(c"Zephyrus").ok()?;
        let params = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE.get(),
            },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: protocol::stream::BufferAttr {
                target_length: (RATE.get() as f32 * BUFFER) as u32 * 4,
                ..Default::default()
            },
            // Without it an idle device may keep a buffer of seconds.
            flags: protocol::stream::StreamFlags { adjust_latency: true, ..Default::default() },
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            ..Default::default()
        };
        let (mixer, mut mixed) = mixer(MONO, RATE);
        // It goes on with silence, since the server hangs up on a stream that runs dry.
        let fill = move |buffer: &mut [u8]| {
            let slots = buffer.as_chunks_mut::<4>().0;
            slots.fill_with(|| mixed.next().unwrap_or_default().to_le_bytes());
            4 * slots.len()
        };
        let stream =
            block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        Some(Self { mixer, _stream: stream })
    }

    pub fn mixer(&self) -> &Mixer {
        &self.mixer
    }
}
