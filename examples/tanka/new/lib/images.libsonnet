{
  web: 'registry.example.com/web:1.5.0',
}
