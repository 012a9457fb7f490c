//! A PulseAudio or PipeWire server, on Linux. Each sound is a stream of its own that the server
//! mixes, so silence costs nothing.

use bevy::tasks::{IoTaskPool, TaskPool, block_on};
use pulseaudio::{AsPlaybackSource, Client, protocol};
use rodio::{Source, buffer::SamplesBuffer};

#[derive(Default)]
pub struct Device(Option<Client>);

impl Device {
    /// A server that has gone away is looked for again at the next sound.
    pub fn play(&mut self, sound: SamplesBuffer) {
        let client = self.0.take().or_else(|| Client::from_env(c"Zephyrus").ok());
        self.0 = client.filter(|client| start(client, sound).is_some());
    }
}

fn start(client: &Client, mut sound: SamplesBuffer) -> Option<()> {
    /// In seconds. A buffer of 0.05 crackles.
    const BUFFER: f32 = 0.15;
    let sample_rate = sound.sample_rate().get();
    let params = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: protocol::stream::BufferAttr {
            target_length: (sample_rate as f32 * BUFFER) as u32 * 4,
            ..Default::default()
        },
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        ..Default::default()
    };
    let fill = move |buffer: &mut [u8]| {
        let slots = buffer.as_chunks_mut::<4>().0.iter_mut();
        4 * slots.zip(&mut sound).map(|(slot, sample)| *slot = sample.to_le_bytes()).count()
    };
    let stream = block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
    IoTaskPool::get_or_init(TaskPool::default)
        .spawn(async move { stream.play_all().await })
        .detach();
    Some(())
}
