//! A system that is run on demand, and by no schedule.

use bevy_ecs::{prelude::*, system::BoxedSystem};

/// As [`World::run_system`], which spends more on finding a system than these spend on their work.
pub struct OneShot<O = ()>(BoxedSystem<(), O>);

impl<O: 'static> OneShot<O> {
    pub fn new<M>(world: &mut World, system: impl IntoSystem<(), O, M>) -> Self {
        let mut system = Box::new(IntoSystem::into_system(system));
        system.initialize(world);
        Self(system)
    }

    /// Runs it, and applies its commands. It cannot be skipped, so it takes no `Populated`.
    pub fn run(&mut self, world: &mut World) -> O {
        let result = self.0.run((), world);
        // As a schedule would: an error here is a fault of the engine's, and never of the input.
        result.unwrap_or_else(|error| panic!("system {} failed: {error}", self.0.name()))
    }
}
