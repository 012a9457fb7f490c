//! The large set-ups, written out as scenario text.

const SWORD: &str = r#"con: 13, str: 13, agi: 12, ip: 2,
    weapons: [(name: "Long sword", attack: 40, defense: 40)]"#;
const BOW: &str = r#"agi: 14, ip: 1, dodge: 30,
    weapons: [(name: "Short bow", attack: 30), (name: "Dagger", attack: 25, defense: 20)]"#;
const AXE: &str = r#"con: 15, str: 16, agi: 10, ip: 3, shield: 40,
    weapons: [(name: "Axe", attack: 45, defense: 20)]"#;
/// The mix of `four-a-side`.
const KITS: [&str; 4] = [SWORD, BOW, SWORD, AXE];
const SIDES: [(&str, &str); 2] = [("Red", "East"), ("Blue", "West")];

/// Two sides of `each`, placed by side and number.
fn fighters(each: usize, kits: &[&str], place: impl Fn(usize, usize) -> (usize, usize)) -> String {
    let fighter = |index: usize| {
        let ((side, facing), number) = (SIDES[index / each], index % each);
        let (at, kit) = (place(index / each, number), kits[number % kits.len()]);
        format!(
            r#"(name: "{side} {number}", side: "{side}", at: {at:?}, facing: {facing}, {kit}),"#
        )
    };
    (0..2 * each).map(fighter).collect()
}

/// Two armies five ranks deep, 40 m apart, with a metre between neighbours.
fn ranks(each: usize, kits: &[&str], width: usize) -> String {
    const RANKS: usize = 5;
    let (middle, files) = (width / 2, each / RANKS);
    fighters(each, kits, |side, number| {
        let back = 20 + 2 * (number % RANKS);
        let x = if side == 0 { middle - back } else { middle + back };
        (x, middle - files + 2 * (number / RANKS))
    })
}

/// Those armies on open ground.
pub fn in_ranks(each: usize, width: usize) -> String {
    format!("(size: ({width}, {width}), fighters: [{}])", ranks(each, &KITS, width))
}

/// Those armies with a river between them, 7 m wide, that has no crossing.
pub fn across_a_river(each: usize, width: usize) -> String {
    let glyph = |x: usize| if x.abs_diff(width / 2) <= 3 { '~' } else { '.' };
    let map = vec![String::from_iter((0..width).map(glyph)); width];
    format!("(map: {map:?}, fighters: [{}])", ranks(each, &KITS, width))
}

/// Two such armies of archers alone, on open ground.
pub fn of_archers(each: usize, width: usize, bodies_give_cover: bool) -> String {
    let (rules, fighters) =
        (format!("(bodies_give_cover: {bodies_give_cover})"), ranks(each, &[BOW], width));
    format!("(size: ({width}, {width}), rules: {rules}, fighters: [{fighters}])")
}

/// Archers with ten attacks each, all in range of one defender who outlasts them. It can neither
/// walk nor run, since the archers whom it came at would step away instead of shooting.
pub fn at_one_defender(archers: usize) -> String {
    let archer = |number: usize| {
        let at = (12 + number % 32, 12 + number / 32);
        format!(
            r#"(name: "Archer {number}", side: "Red", at: {at:?}, facing: NorthWest, attacks: 10,
                weapons: [(name: "Sling", damage: "1d3", range: (100, 200), attack: 30)]),"#
        )
    };
    let archers: String = (0..archers).map(archer).collect();
    format!(
        r#"(size: (64, 64), fighters: [{archers}
            (name: "Giant", side: "Blue", at: (0, 0), facing: SouthEast, con: 0, agi: 0,
                hp: 10000, ip: 3, shield: 60)])"#
    )
}

/// Twelve a side, within a charge of each other, among walls, brush and darkness on 64 × 64.
pub fn among_ruins() -> String {
    let glyph = |x: usize, y: usize| match (x % 16, y % 16) {
        (8, 2..=5) => '#',
        (1..=3, 9..=11) => '*',
        (10..=11, 12..=13) => ':',
        _ => '.',
    };
    let row = |y| (0..64).map(|x| glyph(x, y)).collect::<String>();
    let map: Vec<_> = (0..64).map(row).collect();
    let fighters =
        fighters(12, &KITS, |side, number| (26 + 10 * side + number % 2, 20 + 2 * number));
    format!("(map: {map:?}, fighters: [{fighters}])")
}
