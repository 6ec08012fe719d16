"""Hot reload and the inspector. Only `nyango play --dev` imports this."""
