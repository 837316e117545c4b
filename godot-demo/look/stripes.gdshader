// Warning stripes for whatever knocks a racer away.
shader_type spatial;

uniform vec3 color : source_color;
uniform vec3 stripe : source_color;

varying vec3 local;

void vertex() {
	local = VERTEX;
}

void fragment() {
	float along = (local.x + local.y + local.z) * 0.7;
	float edge = (abs(fract(along) - 0.5) - 0.25) / max(fwidth(along), 0.001);
	ALBEDO = mix(color, stripe, clamp(edge + 0.5, 0.0, 1.0));
	ROUGHNESS = 0.6;
}
