// Arrows that run along a quad, for the boost pad.
shader_type spatial;
render_mode unshaded;

uniform vec3 color : source_color;
uniform vec3 arrow : source_color;

void fragment() {
	float along = fract(UV.y * 3.0 - abs(UV.x - 0.5) * 1.6 + TIME * 2.0);
	ALBEDO = mix(color, arrow, smoothstep(0.2, 0.24, abs(along - 0.5)));
}
