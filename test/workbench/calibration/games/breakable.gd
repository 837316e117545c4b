extends StaticBody3D
## Its having a script is what tells the SDK that the game may remove this body.
