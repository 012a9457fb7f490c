//! A system that is run on demand, and by no schedule.

use bevy_ecs::{prelude::*, system::BoxedSystem};

/// As [`World::run_system`], which spends more on finding a system than these spend on their work.
pub struct OneShot<I = (), O = ()>(BoxedSystem<I, O>);

impl<I: SystemInput + 'static, O: 'static> OneShot<I, O> {
    pub fn new<M>(world: &mut World, system: impl IntoSystem<I, O, M>) -> Self {
        let mut system = Box::new(IntoSystem::into_system(system));
        system.initialize(world);
        Self(system)
    }

    /// Runs it, and applies its commands. It cannot be skipped, so it takes no `Populated`.
    pub fn run(&mut self, input: I::Inner<'_>, world: &mut World) -> O {
        let result = self.0.run(input, world);
        // As a schedule would: an error here is a fault of the engine's, and never of the input.
        result.unwrap_or_else(|error| panic!("system {} failed: {error}", self.0.name()))
    }
}
