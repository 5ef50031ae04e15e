{
  web: 'registry.example.com/web:1.4.0',
}
