export type Edit = [file: string, from: string, to: string];

const MOVER_SCRIPT = '[ext_resource type="Script" path="res://addons/ghostline/nodes/ghostline_mover.gd" id="m"]';

/** A ride on a platform with no mover would count as the racer's own speed. */
export const withMover = (platform: string): Edit[] => [
  ['online.tscn', 'format=3]', `format=3]\n${MOVER_SCRIPT}`],
  [
    'online.tscn',
    '[node name="Client"',
    `[node name="Mover" type="Node" parent="${platform}"]\nscript = ExtResource("m")\n[node name="Client"`,
  ],
];
