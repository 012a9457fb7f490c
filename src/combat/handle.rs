//! A resource that is read too often to look it up by its type.

use bevy_ecs::{component::Mutable, prelude::*};

/// As [`World::resource`], at half the cost. The resource must stay in the world.
pub struct ResourceHandle<R: Resource<Mutability = Mutable>> {
    entity: Entity,
    query: QueryState<&'static mut R>,
}

impl<R: Resource<Mutability = Mutable>> ResourceHandle<R> {
    pub fn new(world: &mut World) -> Self {
        let entity = world.query_filtered::<Entity, With<R>>().single(world);
        Self { entity: entity.expect("the engine's resource"), query: world.query() }
    }

    pub fn get<'w>(&self, world: &'w World) -> &'w R {
        self.query.get_manual(world, self.entity).expect("the engine's resource")
    }

    pub fn get_mut<'w>(&mut self, world: &'w mut World) -> Mut<'w, R> {
        self.query.get_mut(world, self.entity).expect("the engine's resource")
    }
}
