//! Lets a plain function send Bevy messages of any type.

use std::{any::Any, fmt::Debug};

use bevy::prelude::*;

/// The messages that were sent while drawing, in order. Unlike [`Commands`], it needs no world, and
/// a test can read it.
#[derive(Debug, Default)]
pub struct Outbox(Vec<Box<dyn AnyMessage>>);

trait AnyMessage: Any + Debug + Send + Sync {
    fn write(self: Box<Self>, commands: &mut Commands);
}

impl<M: Message + Debug> AnyMessage for M {
    fn write(self: Box<Self>, commands: &mut Commands) {
        commands.write_message(*self);
    }
}

impl Outbox {
    pub fn push(&mut self, message: impl Message + Debug) {
        self.0.push(Box::new(message));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes each message to the world's queue for its type.
    pub fn deliver(&mut self, commands: &mut Commands) {
        for message in self.0.drain(..) {
            message.write(commands);
        }
    }
}

#[cfg(test)]
impl Outbox {
    /// Removes and returns the messages of one type.
    pub fn take<M: Message>(&mut self) -> Vec<M> {
        let taken = self.0.extract_if(.., |message| (&**message as &dyn Any).is::<M>());
        taken
            .filter_map(|message| (message as Box<dyn Any>).downcast().ok())
            .map(|it| *it)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Message, Debug, PartialEq)]
    struct Count(u8);

    #[test]
    fn each_message_reaches_the_queue_of_its_type_in_order() {
        let mut app = App::new();
        let world = app.add_message::<Count>().world_mut();
        let mut outbox = Outbox::default();
        outbox.push(Count(1));
        outbox.push(AppExit::Success);
        outbox.push(Count(2));
        outbox.deliver(&mut world.commands());
        world.flush();
        let counts: Vec<_> = world.resource_mut::<Messages<Count>>().drain().collect();
        assert_eq!(counts, [Count(1), Count(2)]);
        assert!(outbox.is_empty() && app.should_exit().is_some());
    }
}
