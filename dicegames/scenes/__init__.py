"""Internal. One screen to a file. Scenes reach one another by name, through `Screen.go`."""
