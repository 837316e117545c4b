export namespace Looks {
  /** What a player can pick, as the colour of the pogo's suit. */
  export const SUITS: Dictionary<string, string> = {
    coral: '#ff6b6b',
    sky: '#4db5ff',
    violet: '#b583ff',
    lime: '#b6e848',
  };
  export const BOT_SUITS: string[] = ['#ff7fc4', '#ffd84d', '#35dcd2', '#6f7dff', '#ffffff'];
}

/** A player's look travels as `player_data`. */
export class Looks extends RefCounted {
  static data_for(look: string): Dictionary<string, unknown> {
    return { look: look };
  }

  /** Another player wrote the data, so it only chooses from this game's own table. */
  static suit_of(data: Dictionary, racer_id: int): Color {
    return Color(Looks.SUITS.get(str(data.get('look')), Looks.BOT_SUITS[racer_id % Looks.BOT_SUITS.size()]));
  }

  static dress(pogo: Node, look: string): void {
    for (const part of pogo.find_children('*', 'MeshInstance3D')) {
      if (!(part instanceof MeshInstance3D) || !part.is_in_group('suit')) continue;
      const suit = (part.get_active_material(0) as Material).duplicate() as StandardMaterial3D;
      suit.albedo_color = Color(Looks.SUITS.get(look));
      part.material_override = suit;
    }
  }
}
