/** Files that make a desktop Godot claim to be an export for `system`. The web's audio setting is then needed. */
export const posingAs = (system) => ({
  'override.cfg': `_custom_features="${system}"\n[audio]\ndriver/mix_rate.web=44100\n`,
});
